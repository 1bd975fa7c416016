#include "sim/travel.h"

#include "base/wide.h"

/* A step is counted in parts of a unit, of which there are this many. */
#define PARTS_IN_A_UNIT 0x1p24F

/* An animal that crossed a wrapped edge seems to have jumped back by the tank's side. This puts
 * back as many sides as bring the step nearest to the one that its velocity should have made. */
static float unwrapped(float step, float expected, float side)
{
    float laps = floorf((expected - step) / larger(side, TINY) + 0.5F);
    return clamp(step + laps * side, -FARTHEST, FARTHEST);
}

/* The whole units and the rest are converted apart, since AVX2 converts only to 32 bits. */
static int64_t parts_in(float step)
{
    int32_t units = (int32_t)step;
    int32_t parts = (int32_t)((step - (float)units) * PARTS_IN_A_UNIT);
    return units * (int64_t)PARTS_IN_A_UNIT + parts;
}

WIDE_LOOPS void travel_count_steps(const struct world *world, struct worker *worker,
                                   struct span lanes)
{
    const struct block *block = &worker->block;
    bool wraps = world->setup.world.edges == EDGES_WRAP;
    float dt = block->turn.dt;
    for (int axis = 0; axis < AXES; axis++) {
        const float *before = herd_numbers(&world->herd, COLUMN_POSITION + axis);
        float half_way = world->half_way.raw[axis];
        float side = block->turn.tank.raw[axis];
        uint64_t total = 0;
        for (int lane = lanes.first; lane < lanes.end; lane++) {
            float step = block->position[axis][lane] - before[block->slot[lane]];
            float expected = block->velocity[axis][lane] * dt;
            if (wraps && fabsf(expected - step) > half_way) {
                step = unwrapped(step, expected, side);
            }
            total += (uint64_t)parts_in(step);
        }
        worker->steps[block->turn.species][axis] += total;
    }
}

static double take_steps(struct world *world, int species, int axis)
{
    uint64_t total = 0;
    for (int i = 0; i < world->worker_count; i++) {
        total += world->workers[i].steps[species][axis];
        world->workers[i].steps[species][axis] = 0;
    }
    return (double)(int64_t)total / PARTS_IN_A_UNIT;
}

void travel_finish_tick(struct world *world)
{
    for (int axis = 0; axis < AXES; axis++) {
        double of_all = 0;
        for (int species = 0; species < world->setup.species_count; species++) {
            double steps = take_steps(world, species, axis);
            world->travel[species][axis] += steps / larger_int(world->populations[species], 1);
            of_all += steps;
        }
        world->travel[TRAVEL_OF_ALL][axis] += of_all / larger_int(world->herd.count, 1);
    }
}
