#include "sim/life.h"

#include "sim/decide.h"
#include "sim/own/memory_start.h"
#include "sim/population.h"
#include "sim/rule.h"
#include "sim/season.h"
#include "sim/sense/bonds.h"

#define LIFESPAN_SPREAD 0.25F
#define FEW_IS_ONE_IN 16

/* An animal burns at least this share of its species' `burn`, whatever its traits. Otherwise a slow
 * and short-sighted one could evolve to need no food. */
#define LEAST_BURN 0.3F

/* The mean wait, in years, before an animal of a seasonal species emerges in its season. */
#define EMERGING 0.03F

float life_burn(const struct world *world, int slot)
{
    const struct species *kind = &world->setup.species[herd_species(&world->herd, slot)];
    float speed = herd_number(&world->herd, trait_column(TRAIT_MAX_SPEED), slot);
    float sight = herd_number(&world->herd, trait_column(TRAIT_SIGHT), slot);
    float share = 1 + kind->trait_cost * (speed * speed + sight * sight - 2);
    return kind->burn * larger(share, LEAST_BURN);
}

static void follow_season(struct world *world, int slot)
{
    uint32_t *activity = &herd_wholes(&world->herd, COLUMN_ACTIVITY)[slot];
    enum habit habit = season_habit(world, slot);
    if (habit == HABIT_DIE) {
        population_kill(world, slot, TALLY_FROZEN, 0);
    } else if (habit != HABIT_FLY) {
        *activity = habit == HABIT_COCOON ? ACTIVITY_COCOON : ACTIVITY_ASLEEP;
    } else if (activity_is_dormant((enum activity) * activity)) {
        *activity = ACTIVITY_MOVING;
    }
}

static void grow_older(struct world *world, int slot)
{
    struct herd *herd = &world->herd;
    float lifespan = world->setup.species[herd_species(herd, slot)].lifespan;
    float *energy = &herd_numbers(herd, COLUMN_ENERGY)[slot];
    float *age = &herd_numbers(herd, COLUMN_AGE)[slot];
    float burned = life_burn(world, slot) * world->setup.world.dt;
    *energy = larger(*energy - burned, 0);
    *age += world->setup.world.dt;
    if (burned > 0 && *energy == 0) {
        population_kill(world, slot, TALLY_STARVED, 0);
    } else if (lifespan > 0) {
        float luck = 2 * world_quirk(world, herd_id(herd, slot), "lifespan") - 1;
        if (*age > lifespan * (1 + LIFESPAN_SPREAD * luck)) {
            population_kill(world, slot, TALLY_AGED, 0);
        }
    }
}

/* The animal as one of its rules sees it, until this is called again. It is animal_in_lane read
 * straight from the herd, since loading a block for each animal slows a food chain by a tenth. */
static struct animal animal_for_rule(struct world *world, int slot, int rule)
{
    static const struct senses nothing_sensed;
    const struct herd *herd = &world->herd;
    struct block *block = &world->workers[0].block;
    int species = herd_species(herd, slot);
    const struct species *kind = &world->setup.species[species];
    decide_begin(world, world->workers, species);
    decide_choose_rule(&block->turn, rule);
    int memories = rule_memory_count(world->setup.rules[rule]);
    for (int which = 0; which < memories; which++) {
        block->memory[0][which] = herd_number(herd, memory_column(rule, which), slot);
    }
    float speed_trait = herd_number(herd, trait_column(TRAIT_MAX_SPEED), slot);
    return (struct animal){.id = herd_id(herd, slot),
                           .position = herd_vector(herd, COLUMN_POSITION, slot),
                           .velocity = herd_vector(herd, COLUMN_VELOCITY, slot),
                           .heading = herd_vector(herd, COLUMN_HEADING, slot),
                           .max_speed = motion_top_speed(kind->max_speed * speed_trait),
                           .max_force = kind->max_force,
                           .dt = world->setup.world.dt,
                           .tank = world->setup.world.size,
                           .memory = block->memory[0],
                           .activity = herd_activity(herd, slot),
                           .claims = false,
                           .turn = &block->turn,
                           .senses = &nothing_sensed,
                           .lane = 0,
                           .slot = slot};
}

/* Runs a rule's `live` or `take`, and stores the memory and the activity that it leaves. */
static void run_hook(struct world *world, int slot, int rule, void (*hook)(struct animal *me))
{
    struct herd *herd = &world->herd;
    struct animal me = animal_for_rule(world, slot, rule);
    int memories = rule_memory_count(world->setup.rules[rule]);
    world->workers[0].block.turn.living = world;
    hook(&me);
    for (int which = 0; which < memories; which++) {
        float value = me.memory[which];
        herd_numbers(herd, memory_column(rule, which))[slot] = isfinite(value) ? value : 0;
    }
    herd_wholes(herd, COLUMN_ACTIVITY)[slot] =
        (uint32_t)clamp_int((int)me.activity, 0, ACTIVITY_PERCHED);
}

static bool is_awake(const struct world *world, int slot)
{
    return herd_activity(&world->herd, slot) < ACTIVITY_COCOON;
}

static void live_one(struct world *world, int slot)
{
    const struct plan *plan = &world->plans[herd_species(&world->herd, slot)];
    if (!plan->lives || herd_activity(&world->herd, slot) == ACTIVITY_DEAD) {
        return;
    }
    follow_season(world, slot);
    if (is_awake(world, slot)) {
        grow_older(world, slot);
    }
    for (int step = 0; step < plan->step_count && is_awake(world, slot); step++) {
        int rule = plan->steps[step].rule;
        if (world->setup.rules[rule]->live != NULL) {
            run_hook(world, slot, rule, world->setup.rules[rule]->live);
        }
    }
}

/* A rule with `take` alone counts as being at distance 0, so dice decide its order. */
static float distance_to_take(struct world *world, int slot, int rule)
{
    if (!is_awake(world, slot)) {
        return INFINITY;
    }
    if (world->setup.rules[rule]->distance_to_take == NULL) {
        return 0;
    }
    struct animal me = animal_for_rule(world, slot, rule);
    return world->setup.rules[rule]->distance_to_take(&me);
}

static void enter_contest(struct world *world, int slot, int rule, float distance)
{
    if (distance < INFINITY) {
        struct dice dice = world_dice(world, herd_id(&world->herd, slot), "contest");
        contest_add(&world->contest, (struct contender){distance, dice.state, slot, rule});
    }
}

static void enter_contests(struct world *world, int slot)
{
    const struct plan *plan = &world->plans[herd_species(&world->herd, slot)];
    for (int step = 0; step < plan->step_count; step++) {
        int rule = plan->steps[step].rule;
        if (world->setup.rules[rule]->take != NULL) {
            enter_contest(world, slot, rule, distance_to_take(world, slot, rule));
        }
    }
}

/* By an animal's turn, a nearer one may have taken what it wanted. Its second choice is farther
 * off, and someone else may be nearer to that, so it enters again with the new distance. */
static void settle_contests(struct world *world)
{
    while (world->contest.count > 0) {
        struct contender next = contest_next(&world->contest);
        float distance = distance_to_take(world, next.slot, next.rule);
        if (distance <= next.distance) {
            run_hook(world, next.slot, next.rule, world->setup.rules[next.rule]->take);
        } else {
            enter_contest(world, next.slot, next.rule, distance);
        }
    }
}

/* Each animal that the species is short of arrives by its own chance, after `wait` s on average. */
static void refill(struct world *world, int species, float wait, const char *how)
{
    struct dice dice = world_dice(world, (uint32_t)species, how);
    int missing = species_full_count(&world->setup.species[species]) - world->populations[species];
    for (int i = 0; i < missing && world->herd.count < ANIMAL_LIMIT; i++) {
        if (dice_chance(&dice, world->setup.world.dt / wait)) {
            population_add(world, species, how);
        }
    }
}

static void refill_all(struct world *world)
{
    for (int species = 0; species < world->setup.species_count; species++) {
        const struct species *kind = &world->setup.species[species];
        if (season_renews(&world->setup, kind)) {
            if (season_welcomes(world, kind)) {
                refill(world, species, world->setup.world.year_length * EMERGING, "emerged");
            }
        } else if (kind->restock > 0) {
            refill(world, species, kind->restock, "restocked");
        }
    }
}

/* Slots in id order, which include every animal whose plan has `lives` set. If those are few, such
 * as one shark among a million fish, only they are sorted. Fixed neighbors are looked up by id, so
 * with them the whole herd is sorted anyway. */
static const int *slots_in_id_order(struct world *world, int *count)
{
    int with_lives = 0;
    for (int species = 0; species < world->setup.species_count; species++) {
        with_lives += world->plans[species].lives ? world->populations[species] : 0;
    }
    if (with_lives > world->herd.count / FEW_IS_ONE_IN || bonds_in_use(world)) {
        *count = world->herd.count;
        return world_by_id(world);
    }
    world_index(world);
    /* The scratch lists are overwritten by each search for neighbors, so this borrows by_id. No
     * rule looks an animal up by id. */
    int *slots = world->by_id;
    world->ordered = false;
    int found = 0;
    for (int slot = 0; slot < world->herd.count; slot++) {
        if (world->plans[herd_species(&world->herd, slot)].lives) {
            slots[found++] = slot;
        }
    }
    herd_sort_by_id(&world->herd, slots, found, world->workers[0].spare);
    *count = found;
    return slots;
}

static void live_all(struct world *world)
{
    int count = 0;
    const int *by_id = slots_in_id_order(world, &count);
    world->birth_count = 0;
    for (int i = 0; i < count; i++) {
        live_one(world, by_id[i]);
    }
    for (int i = 0; i < count; i++) {
        enter_contests(world, by_id[i]);
    }
    settle_contests(world);
    for (int i = 0; i < world->birth_count; i++) {
        population_add_child(world, &world->births[i]);
    }
    population_clear_dead(world);
}

void life_step(struct world *world)
{
    int events_before = world->event_count;
    uint32_t first_newcomer = world->next_id;
    bool anyone_lives = false;
    for (int species = 0; species < world->setup.species_count; species++) {
        anyone_lives |= world->plans[species].lives;
    }
    if (anyone_lives) {
        live_all(world);
    }
    refill_all(world);
    if (world->event_count > events_before) {
        bonds_mend(world);
    }
    memory_start_newcomers(world, first_newcomer);
}
