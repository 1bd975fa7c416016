/* Chase: go for the nearest prey in sight, strike when it is in reach, and then pause.
 *
 *     steer(its place + its velocity * the time to get there - my place)
 *     a strike succeeds with chance / (1 + rivals within rival_radius)
 *
 * Of several hunters in reach of one animal, the nearest strikes first.
 * The pause and the rivals keep hunters from eating all their prey, and then starving.
 * Try: in `food-chain`, set pause and rival_radius to 0. */
#include "sim/rule.h"

enum { RADIUS, PREY, CATCH, REACH, CHANCE, PAUSE, RIVAL_RADIUS, MEAL, APPETITE };

/* The seconds that are left of its pause, and of the bite that is drawn. */
enum { REST, BITE };

#define BITE_SECONDS 0.5F
#define LONGEST_LEAD 1.0F /* s */

static bool wants_prey(const struct animal *me)
{
    return me->memory[REST] <= 0 && is_hungry(me, setting(me, APPETITE));
}

static vec3s chase(struct animal *me)
{
    struct neighbor prey;
    if (me->memory[BITE] > 0) {
        me->activity = ACTIVITY_BITING;
    }
    if (!wants_prey(me) || !sighted(me, SENSE_PREY, &prey)) {
        return vector_zero();
    }
    me->activity = ACTIVITY_HUNTING;
    float lead = smaller(prey.distance / larger(me->max_speed, TINY), LONGEST_LEAD);
    return steer(me, vector_add_scaled(prey.offset, prey.velocity, lead));
}

/* The nearest prey that it can strike, with dice to choose among equally near ones. The distance is
 * INFINITY if there is none. */
static struct neighbor find_victim(const struct animal *me)
{
    struct neighbors near = neighbors_within(me, setting(me, REACH));
    struct neighbor victim = {.distance = INFINITY};
    struct dice dice = dice_for(me, "victim");
    int ties = 0;
    for (int i = 0; i < near.count; i++) {
        struct neighbor other = neighbor_at(me, near, i);
        if (is_prey(me, &other) && in_view(me, other.offset) && other.distance <= victim.distance) {
            ties = other.distance < victim.distance ? 1 : ties + 1;
            victim = dice_pick(&dice, ties) == 0 ? other : victim;
        }
    }
    return victim;
}

static float distance_to_victim(const struct animal *me)
{
    return wants_prey(me) ? find_victim(me).distance : INFINITY;
}

static float count_rivals(const struct animal *me)
{
    struct neighbors near = neighbors_within(me, setting(me, RIVAL_RADIUS));
    int rivals = 0;
    for (int i = 0; i < near.count; i++) {
        rivals += neighbor_at(me, near, i).same_kind;
    }
    return (float)rivals;
}

static void count_down(struct animal *me)
{
    me->memory[REST] = larger(me->memory[REST] - me->dt, 0);
    me->memory[BITE] = larger(me->memory[BITE] - me->dt, 0);
}

static void strike(struct animal *me)
{
    struct neighbor victim = find_victim(me);
    me->memory[REST] = setting(me, PAUSE);
    me->memory[BITE] = BITE_SECONDS;
    me->activity = ACTIVITY_BITING;
    struct dice dice = dice_for(me, "strike");
    if (setting_is_on(me, CATCH) &&
        dice_chance(&dice, setting(me, CHANCE) / (1 + count_rivals(me)))) {
        eat_animal(me, &victim, setting(me, MEAL));
    }
}

STEER_EACH(chase)

const struct rule chase_rule = {
    .name = "chase",
    .help = "hunt the nearest prey",
    .settings =
        {
            [RADIUS] = RADIUS_SETTING("radius", "14", "how far off it notices prey"),
            [PREY] = SETTING(SETTING_SPECIES, "prey", "any", "whom it hunts; any of a lower tier"),
            [CATCH] = SWITCH("catch", "on", "whether a strike can kill"),
            [REACH] = RADIUS_SETTING("reach", "1.5", "it strikes from this close"),
            [CHANCE] =
                NUMBER("chance", "0.6", 0, 1, 0.05, "share", "how often a lone strike works"),
            [PAUSE] = NUMBER("pause", "1.5", 0, 1e6, 0.5, "s", "its rest after every strike"),
            [RIVAL_RADIUS] = RADIUS_SETTING("rival_radius", "4", "rivals this near hinder it"),
            [MEAL] = NUMBER("meal", "0.34", 0, 1, 0.02, "energy", "what one catch gives"),
            [APPETITE] =
                NUMBER("appetite", "0.9", 0, 1, 0.05, "energy", "it hunts when it has less"),
        },
    .memory = {"rest", "bite"},
    .wants = {[SENSE_PREY] = "radius"},
    .steer = chase_each,
    .live = count_down,
    .distance_to_take = distance_to_victim,
    .take = strike,
};
