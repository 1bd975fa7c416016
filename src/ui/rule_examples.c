#include "ui/rule_examples.h"

#include <stddef.h>

#include "base/words.h"

const struct rule_example first_examples[] = {
    {"rise", "Push straight up.", "force = 8 * up\n"},
    {"middle", "Head for the middle of the tank.", "force = steer(tank / 2 - position)\n"},
    {"level", "Keep to one height, which the arrow keys can tune.",
     "setting.level = 6\n"
     "force = 4 * (level - position.y) * up\n"},
    {"curve", "Always turn to one side.", "force = 6 * rotate(heading, pi / 2)\n"},
    {"wave", "Rise and sink in time.", "force = 10 * sin(time) * up\n"},
    {"shy", "Keep away from the other species.",
     "sees = all\n"
     "radius = 10\n"
     "force = steer(-mean(offset where not other.kin))\n"},
    {"huddle", "Head for the others, unless it is crowded.",
     "radius = 6\n"
     "setting.crowd = 12\n"
     "let.middle = mean(offset)\n"
     "when = count() < crowd\n"
     "force = steer(middle)\n"},
    {"dodge", "Swim away from a hunter that is in sight.",
     "radius = 8\n"
     "when = predator.seen\n"
     "force = steer(-predator.direction)\n"},
    {"alarm", "Take fright at a hunter, or at a frightened neighbor.",
     "let.warned = count(where other.fear > 0.7 and other.fear < 0.94) > 0\n"
     "let.startled = predator.seen or warned\n"
     "memory.fear = if(fear > 0, larger(fear - dt / 3, 0), startled)\n"
     "force = fear * steer(heading)\n"},
    {NULL, NULL, NULL},
};

const struct rule_example built_in_examples[] = {
    {"separation", "Keep away from those too close.",
     "sees = all\n"
     "radius = 2\n"
     "force = steer(sum(-offset / distance^2))\n"},
    {"alignment", "Steer the way neighbors go.", "force = steer(mean(other.velocity))\n"},
    {"cohesion", "Head for the middle of the neighbors.", "force = steer(mean(offset))\n"},
    {"zones", "Repel, align or attract, by distance. It sees only what is in view.",
     "sees = all\n"
     "radius = 14\n"
     "setting.repel = 1\n"
     "setting.align = 2\n"
     "let.crowded = count(where distance < repel) > 0\n"
     "let.away = -sum(direction where distance < repel)\n"
     "let.beside = count(where other.kin and distance < align) > 0\n"
     "let.along = sum(other.heading where other.kin and distance < align)\n"
     "let.company = sum(direction where other.kin and distance >= align)\n"
     "force = steer(if(crowded, away, unit(along + beside * heading) + unit(company)))\n"},
    {"spring", "Hold one distance from each neighbor.",
     "radius = 3\n"
     "setting.gap = 1\n"
     "setting.damping = 0.2\n"
     "force = mean((distance - gap) * direction + damping * (other.velocity - velocity))\n"},
    {"pace", "Match the speed of the group.",
     "when = count() > 0\n"
     "force = clip(heading * (mean(other.speed) - speed), max_force)\n"},
    {"wander", "Follow a whim that drifts at random.",
     "setting.change = 1\n"
     "start.whim = heading\n"
     "memory.whim = unit(whim + random_direction() * change * sqrt(dt))\n"
     "force = steer(whim)\n"},
    {"walls", "Turn before reaching the glass.",
     "setting.margin = 5\n"
     "let.edge = margin * vector(1, 1, 1)\n"
     "let.away = larger(edge - position, 0) - larger(position + edge - tank, 0)\n"
     "let.out = unit(away)\n"
     "let.along = heading - dot(heading, out) * out\n"
     "force = steer(out + along) * smaller(length(away) / margin, 1)\n"},
    {"home", "Turn back when outside its limits, and drop all else.",
     "setting.margin = 0\n"
     "setting.range = 1000\n"
     "let.edge = smaller(tank / 2, margin)\n"
     "start.nest = smaller(larger(position, edge), tank - edge)\n"
     "let.aim = if(length(position - nest) > range, nest, position)\n"
     "let.back = smaller(larger(aim, edge), tank - edge) - position\n"
     "claims = length(back) > 0\n"
     "force = steer(back)\n"},
    {"avoid", "Swim away from rock that is too close, without looking ahead.",
     "radius = 3\n"
     "let.out = -rock.direction\n"
     "let.along = heading - dot(heading, out) * out\n"
     "force = steer(out + along) * (1 - rock.distance / radius)\n"},
    {"flee", "Get away from the nearest hunter, and out of its path.",
     "radius = 8\n"
     "setting.dodge = 1\n"
     "let.away = -predator.direction\n"
     "let.aside = away - dot(away, predator.heading) * predator.heading\n"
     "when = predator.seen\n"
     "activity = fleeing\n"
     "force = steer(away + dodge * aside)\n"},
    {"chase", "Go for the nearest prey. Only the built-in rule can bite.",
     "radius = 14\n"
     "when = prey.seen\n"
     "activity = hunting\n"
     "force = steer(prey.offset + prey.velocity * smaller(prey.distance / max_speed, 1))\n"},
    {"forage", "When hungry, go to food. Only the built-in rule can eat.",
     "radius = 5.5\n"
     "when = energy < 0.9\n"
     "force = steer(food.offset)\n"},
    {NULL, NULL, NULL},
};

static const struct rule_example *find_in(const struct rule_example *example, const char *name)
{
    while (example->name != NULL && !words_match(example->name, name)) {
        example++;
    }
    return example->name != NULL ? example : NULL;
}

const struct rule_example *rule_example_find(const char *name)
{
    const struct rule_example *example = find_in(first_examples, name);
    return example != NULL ? example : find_in(built_in_examples, name);
}
