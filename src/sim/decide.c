#include "sim/decide.h"

#include <string.h>

#include "base/wide.h"
#include "sim/driving.h"
#include "sim/own/own_rule.h"
#include "sim/rule.h"
#include "sim/sense/sense.h"

/* No rule steers harder than this, so that a sum can be squared and stay finite. */
#define STRONGEST 1e12F

static void load_column(const struct world *world, int column, const struct block *block, int count,
                        void *lanes)
{
    const uint32_t *values = herd_wholes(&world->herd, column);
    if (count > 1 && lanes_follow_slots(&world->herd, block, count)) {
        memcpy(lanes, values + block->slot[0], (size_t)count * sizeof *values);
        return;
    }
#pragma GCC unroll 4
    for (int lane = 0; lane < count; lane++) {
        memcpy((uint32_t *)lanes + lane, &values[block->slot[lane]], sizeof *values);
    }
}

void decide_load(const struct world *world, struct block *block, int count)
{
    load_column(world, COLUMN_ID, block, count, block->id);
    for (int axis = 0; axis < AXES; axis++) {
        load_column(world, COLUMN_POSITION + axis, block, count, block->position[axis]);
        load_column(world, COLUMN_VELOCITY + axis, block, count, block->velocity[axis]);
        load_column(world, COLUMN_HEADING + axis, block, count, block->heading[axis]);
    }
}

void decide_begin(const struct world *world, struct worker *worker, int species)
{
    worker->block.turn = (struct turn){.world = world,
                                       .worker = worker,
                                       .species = species,
                                       .max_force = world->setup.species[species].max_force,
                                       .dt = world->setup.world.dt,
                                       .seed = world->setup.world.seed,
                                       .tick = world->tick,
                                       .tank = world->setup.world.size,
                                       .has_glass = world->setup.world.edges == EDGES_BOUNCE};
}

void decide_choose_rule(struct turn *turn, int rule)
{
    turn->rule = rule;
    turn->settings = turn->world->setup.species[turn->species].rules[rule].settings;
}

/* Gives each lane `value` times its trait. */
static void apply_trait(const struct block *block, struct span lanes, int trait, float value,
                        float *values)
{
    const float *traits =
        trait < TRAIT_LIMIT ? herd_numbers(&block->turn.world->herd, trait_column(trait)) : NULL;
    for (int lane = lanes.first; lane < lanes_filled_up(lanes).end; lane++) {
        values[lane] = value;
    }
    for (int lane = lanes.first; traits != NULL && value < NO_LIMIT && lane < lanes.end; lane++) {
        values[lane] *= traits[block->slot[lane]];
    }
}

static void ask_rule(const struct world *world, struct block *block, struct span lanes)
{
    const struct rule *rule = world->setup.rules[block->turn.rule];
    int memories = rule_memory_count(rule);
    for (int which = 0; which < memories; which++) {
        const float *now = world->herd.now[memory_column(block->turn.rule, which)];
        for (int lane = lanes.first; lane < lanes.end; lane++) {
            block->memory[lane][which] = now[block->slot[lane]];
        }
    }
    rule->steer(block, lanes);
    for (int which = 0; which < memories; which++) {
        float *next = world->herd.next[memory_column(block->turn.rule, which)];
        for (int lane = lanes.first; lane < lanes.end; lane++) {
            float value = block->memory[lane][which];
            next[block->slot[lane]] = isfinite(value) ? value : 0;
        }
    }
}

/* Turns an infinite or NaN force into 0. A student's rule may divide by zero, and NaN would spread
 * to the whole school. */
static inline float finite_within(float force, float allowed)
{
    float finite = fabsf(force) < INFINITY ? force : 0;
    return clamp(finite, -allowed, allowed);
}

/* A flat world allows no steering in depth. */
static void weigh(struct block *block, struct span lanes, const float *restrict weights)
{
    float in_depth = block->turn.tank.z > 0 ? STRONGEST : 0;
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        vec3s force = vector_scale(LANE_VECTOR(block->force, lane), weights[lane]);
        lane_store(block->force, lane,
                   vector(finite_within(force.x, STRONGEST), finite_within(force.y, STRONGEST),
                          finite_within(force.z, in_depth)));
    }
}

static void hold_to_max_force(struct block *block, struct span lanes)
{
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        lane_store(block->force, lane,
                   vector_clip(LANE_VECTOR(block->force, lane), block->turn.max_force));
    }
}

/* `open` and `takes` are 1 or 0. Multiplying by them does the work of an `if`, and lets the
 * compiler add up several animals at once. */
static void add_answer(struct block *block, struct span lanes)
{
    int rule = block->turn.rule;
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        int open = block->claimed_by[lane] < 0;
        int takes = open & block->claims[lane];
        vec3s sum = vector_scale(LANE_VECTOR(block->steering, lane), (float)(1 - takes));
        sum = vector_add_scaled(sum, LANE_VECTOR(block->force, lane), (float)open);
        lane_store(block->steering, lane, sum);
        block->activity[lane] =
            larger_int(block->activity[lane] * (1 - takes), block->asked_activity[lane] * open);
        block->claimed_by[lane] += takes * (rule + 1);
    }
}

/* A dormant animal starts out claimed, by no real rule, so that no rule steers it. */
static void clear_answers(const struct world *world, struct block *block, struct span lanes)
{
    for (int lane = lanes.first; lane < lanes_filled_up(lanes).end; lane++) {
        lane_store(block->steering, lane, vector_zero());
        block->activity[lane] = ACTIVITY_MOVING;
        block->claimed_by[lane] = -1;
    }
    for (int lane = lanes.first; world->setup.world.year_length > 0 && lane < lanes.end; lane++) {
        enum activity activity = herd_activity(&world->herd, block->slot[lane]);
        if (activity_is_dormant(activity)) {
            block->activity[lane] = (int32_t)activity;
            block->claimed_by[lane] = RULE_LIMIT;
        }
    }
}

static void sense_for_rule(const struct world *world, struct worker *worker, struct span lanes)
{
    const struct turn *turn = &worker->block.turn;
    struct sight sight = sight_of_rule(&world->setup, turn->species, turn->rule);
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        sense_one(world, worker, &sight, worker->block.slot[lane], lane,
                  world->setup.rules[turn->rule]->wants);
    }
}

WIDE_LOOPS void decide(const struct world *world, struct worker *worker, struct span lanes,
                       vec3s parts[RULE_LIMIT])
{
    struct block *block = &worker->block;
    const struct species *kind = block_species(block);
    const struct plan *plan = &world->plans[block->turn.species];
    apply_trait(block, lanes, TRAIT_MAX_SPEED, kind->max_speed, block->max_speed);
    clear_answers(world, block, lanes);
    for (int step = 0; step < plan->step_count; step++) {
        int rule = plan->steps[step].rule;
        decide_choose_rule(&block->turn, rule);
        if (plan->steps[step].senses_alone) {
            sense_for_rule(world, worker, lanes);
        }
        ask_rule(world, block, lanes);
        float weights[LANE_ROOM];
        apply_trait(block, lanes, TRAIT_RULE + rule, kind->rules[rule].weight, weights);
        weigh(block, lanes_filled_up(lanes), weights);
        if (kind->hold_formulas && setup_own_rule(&world->setup, rule) != NULL) {
            hold_to_max_force(block, lanes);
        }
        /* A rule with weight 0 is skipped, so that it cannot claim the tick either. */
        if (kind->rules[rule].weight != 0) {
            add_answer(block, lanes_filled_up(lanes));
        }
        if (parts != NULL) {
            parts[rule] = LANE_VECTOR(block->force, lanes.first);
        }
    }
    if (world->herd.now[COLUMN_COURSE] != NULL) {
        driving_steer(world, block, lanes);
    }
}
