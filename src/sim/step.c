#include "sim/step.h"

#include <string.h>

#include "sim/decide.h"
#include "sim/edges.h"
#include "sim/life.h"
#include "sim/motion.h"
#include "sim/sense/dispatch.h"
#include "sim/travel.h"

/* A short block stays in the processor's nearest cache. But each species of a block takes a turn of
 * its own, so with several it pays to have more. */
#define LANES_FOR_A_SPECIES 256

static void reorder(void *values, const struct block *block, struct span slots)
{
    uint32_t before[BLOCK_SIZE];
    memcpy(before, values, (size_t)(slots.end - slots.first) * sizeof *before);
    for (int lane = 0; lane < slots.end - slots.first; lane++) {
        memcpy((uint32_t *)values + lane, &before[block->slot[lane] - slots.first], sizeof *before);
    }
}

static void reorder_senses(const struct world *world, struct block *block, struct span slots)
{
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        bool wanted = false;
        for (int species = 0; species < world->setup.species_count; species++) {
            wanted |= world->plans[species].sight.senses >> sense & 1;
        }
        for (int part = 0; wanted && sense < SUM_COUNT && part < SUM_PARTS; part++) {
            reorder(block->senses.sums[sense][part], block, slots);
        }
        if (wanted && sense >= SUM_COUNT) {
            reorder(block->senses.sightings[sense - SUM_COUNT], block, slots);
        }
    }
}

/* Gives each species a stretch of lanes, which ends at ends[species]. */
static void group_by_species(const struct world *world, struct block *block, struct span slots,
                             int ends[SPECIES_LIMIT + 1])
{
    int count = slots.end - slots.first;
    int first_species = herd_species(&world->herd, slots.first);
    int others = 0;
    for (int lane = 0; lane < count; lane++) {
        block->slot[lane] = slots.first + lane;
        others += herd_species(&world->herd, slots.first + lane) != first_species;
    }
    if (others == 0) {
        for (int species = first_species; species < world->setup.species_count; species++) {
            ends[species] = count;
        }
        return;
    }
    for (int slot = slots.first; slot < slots.end; slot++) {
        ends[herd_species(&world->herd, slot) + 1]++;
    }
    for (int species = 0; species < world->setup.species_count; species++) {
        ends[species + 1] += ends[species];
    }
    for (int slot = slots.first; slot < slots.end; slot++) {
        block->slot[ends[herd_species(&world->herd, slot)]++] = slot;
    }
    reorder_senses(world, block, slots);
}

static void store_column(const struct world *world, int column, const struct block *block,
                         int count, const void *lanes)
{
    uint32_t *values = world->herd.next[column];
    if (lanes_follow_slots(&world->herd, block, count)) {
        memcpy(values + block->slot[0], lanes, (size_t)count * sizeof *values);
        return;
    }
#pragma GCC unroll 4
    for (int lane = 0; lane < count; lane++) {
        memcpy(&values[block->slot[lane]], (const uint32_t *)lanes + lane, sizeof *values);
    }
}

static void store_block(const struct world *world, const struct block *block, int count)
{
    store_column(world, COLUMN_ACTIVITY, block, count, block->activity);
    for (int axis = 0; axis < AXES; axis++) {
        store_column(world, COLUMN_POSITION + axis, block, count, block->position[axis]);
        store_column(world, COLUMN_VELOCITY + axis, block, count, block->velocity[axis]);
        store_column(world, COLUMN_HEADING + axis, block, count, block->heading[axis]);
    }
}

/* Copies the rules' memory to `next`, so that values which no rule writes in this tick are kept. */
static void carry_memory(const struct herd *herd, struct span slots)
{
    for (int i = 0; i < herd->open_count; i++) {
        int column = herd->open[i];
        if (column >= COLUMN_MEMORY) {
            memcpy((float *)herd->next[column] + slots.first,
                   herd_numbers(herd, column) + slots.first,
                   (size_t)(slots.end - slots.first) * sizeof(float));
        }
    }
}

static void step_block(const struct world *world, struct worker *worker, struct span slots)
{
    struct block *block = &worker->block;
    int ends[SPECIES_LIMIT + 1] = {0};
    sense_block(world, worker, slots);
    group_by_species(world, block, slots, ends);
    decide_load(world, block, slots.end - slots.first);
    carry_memory(&world->herd, slots);
    for (int species = 0; species < world->setup.species_count; species++) {
        struct span lanes = {species > 0 ? ends[species - 1] : 0, ends[species]};
        if (lanes.first < lanes.end) {
            decide_begin(world, worker, species);
            decide(world, worker, lanes, NULL);
            motion_apply(world, block, lanes);
            edges_enforce(world, worker, lanes);
            travel_count_steps(world, worker, lanes);
        }
    }
    store_block(world, block, slots.end - slots.first);
}

struct stepping {
    const struct world *world;
    struct interruption interruption;
    atomic_bool is_given_up;
};

static bool goes_on(struct stepping *stepping)
{
    const struct interruption *interruption = &stepping->interruption;
    if (interruption->is_due != NULL && interruption->is_due(interruption->context)) {
        atomic_store(&stepping->is_given_up, true);
        return false;
    }
    return true;
}

/* Each thread starts on its own share of the herd, which is still in its processor's cache from
 * sorting, and then helps with what is left of the others'. */
static void step_blocks(void *context, int part, int parts)
{
    struct stepping *stepping = context;
    const struct world *world = stepping->world;
    int length = clamp_int(world->setup.species_count, 1, BLOCK_SIZE / LANES_FOR_A_SPECIES) *
                 LANES_FOR_A_SPECIES;
    for (int turn = 0; turn < parts; turn++) {
        int owner = (part + turn) % parts;
        atomic_int *taken = &world->workers[owner].taken;
        int start = pool_share(world->herd.count, owner, parts);
        int end = pool_share(world->herd.count, owner + 1, parts);
        int first = start + atomic_fetch_add(taken, length);
        for (; first < end && goes_on(stepping); first = start + atomic_fetch_add(taken, length)) {
            struct span slots = {first, smaller_int(first + length, end)};
            step_block(world, &world->workers[part], slots);
        }
    }
}

static void finish_moving(struct world *world)
{
    struct herd *herd = &world->herd;
    for (int i = 0; i < herd->open_count; i++) {
        int column = herd->open[i];
        if (column >= COLUMN_MEMORY || (column >= COLUMN_POSITION && column <= COLUMN_ACTIVITY)) {
            herd_flip(herd, column);
        }
    }
    for (int i = 0; i < world->worker_count; i++) {
        atomic_store(&world->workers[i].taken, 0);
        for (int species = 0; species < world->setup.species_count; species++) {
            world->tallies[species][TALLY_CONTACTS] += world->workers[i].contacts[species];
            world->workers[i].contacts[species] = 0;
        }
    }
    world->indexed = false;
    world->ordered = false;
}

/* Blocks write only to the herd's `next` and to their worker, so that is all there is to forget. */
static void forget_moving(struct world *world)
{
    for (int i = 0; i < world->worker_count; i++) {
        atomic_store(&world->workers[i].taken, 0);
        memset(world->workers[i].contacts, 0, sizeof world->workers[i].contacts);
    }
}

bool world_try_step(struct world *world, struct interruption interruption)
{
    struct stepping stepping = {world, interruption, false};
    sense_prepare(world);
    pool_run(world_pool(world), step_blocks, &stepping);
    if (atomic_load(&stepping.is_given_up)) {
        forget_moving(world);
        return false;
    }
    finish_moving(world);
    travel_finish_tick(world);
    world->tick++;
    world->time += world->setup.world.dt;
    life_step(world);
    return true;
}

void world_step(struct world *world)
{
    world_try_step(world, (struct interruption){0});
}
