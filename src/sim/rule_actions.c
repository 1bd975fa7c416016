/* What sim/rule.h lets a rule do to the world, in `live` and `take` alone. */
#include <stdlib.h>

#include "sim/population.h"
#include "sim/rule.h"

static struct world *living_world(const struct animal *me, const char *action)
{
    if (me->turn->living == NULL) {
        fprintf(
            stderr,
            "shoal: the rule %s calls %s where it may only look; call it from `live` or `take`\n",
            me->turn->world->setup.rules[me->turn->rule]->name, action);
        abort();
    }
    return me->turn->living;
}

static void gain(struct world *world, int slot, float energy)
{
    float *store = &herd_numbers(&world->herd, COLUMN_ENERGY)[slot];
    *store = clamp(*store + energy, 0, 1);
}

bool eat_food(struct animal *me, float reach)
{
    struct world *world = living_world(me, __func__);
    int morsel = food_nearest(world, me->turn->worker, me->slot, reach, ALL_ROUND);
    if (morsel >= 0) {
        food_take(world, morsel);
        gain(world, me->slot, world->setup.world.food.energy);
    }
    return morsel >= 0;
}

void eat_animal(struct animal *me, const struct neighbor *prey, float energy)
{
    struct world *world = living_world(me, __func__);
    if (herd_activity(&world->herd, prey->slot) != ACTIVITY_DEAD) {
        population_kill(world, prey->slot, TALLY_EATEN, me->id);
        world->tallies[me->turn->species][TALLY_CATCHES]++;
        gain(world, me->slot, energy);
    }
}

static void refuse_birth(struct world *world, int species)
{
    world->tallies[species][TALLY_REFUSED]++;
    for (int i = world->event_count - 1; i >= 0 && world->events[i].tick == world->tick; i--) {
        if (world->events[i].kind == EVENT_CAP) {
            return;
        }
    }
    world_report(world, (struct event){EVENT_CAP, .species = species, .detail = "births refused"});
}

static bool has_room_for_birth(struct world *world, int parents_species)
{
    int living = world->birth_count;
    for (int species = 0; species < world->setup.species_count; species++) {
        living += world->populations[species];
    }
    if (living >= world->setup.world.max_population || world->birth_count >= world->herd.count) {
        refuse_birth(world, parents_species);
        return false;
    }
    return true;
}

bool bear_child(struct animal *me, float share)
{
    struct world *world = living_world(me, __func__);
    if (!has_room_for_birth(world, me->turn->species)) {
        return false;
    }
    float gift = vitals_of(me, me->slot).energy * clamp(share, 0, 1);
    gain(world, me->slot, -gift);
    world->births[world->birth_count++] = (struct birth){me->slot, me->slot, gift};
    return true;
}

bool breed(struct animal *me, const struct neighbor *partner, float gift)
{
    struct world *world = living_world(me, __func__);
    if (!has_room_for_birth(world, me->turn->species)) {
        return false;
    }
    float mine = clamp(gift, 0, vitals_of(me, me->slot).energy);
    float theirs = clamp(gift, 0, vitals_of(me, partner->slot).energy);
    gain(world, me->slot, -mine);
    gain(world, partner->slot, -theirs);
    world->births[world->birth_count++] =
        (struct birth){me->slot, partner->slot, smaller(mine + theirs, 1)};
    return true;
}

void set_neighbor_memory(struct animal *me, const struct neighbor *other, int which, float value)
{
    struct world *world = living_world(me, __func__);
    herd_numbers(&world->herd, memory_column(me->turn->rule, which))[other->slot] = value;
}

void report_landing(struct animal *me)
{
    struct world *world = living_world(me, __func__);
    world->tallies[me->turn->species][TALLY_LANDINGS]++;
    world_report(world, (struct event){EVENT_LANDING, .id = me->id, .species = me->turn->species,
                                       .detail = "flower"});
}
