#include "sim/world.h"

#include <string.h>

#include "base/memory.h"
#include "sim/edges.h"
#include "sim/own/memory_start.h"
#include "sim/own/own_rule.h"
#include "sim/population.h"
#include "sim/rule.h"
#include "sim/sense/bonds.h"

/* Below this many animals for each thread, handing out the work costs more than it saves. */
#define ANIMALS_WORTH_A_THREAD 400

/* The size of a copy counts at least this many animals, to allow for padding. */
#define FEWEST_COUNTED 256

/* A search for the k nearest first looks far enough to find about this many. */
#define EXPECTED_NEIGHBORS(k) (2 * (k) + 6)

struct world *world_make_empty(const struct setup *setup, struct run_options run_options)
{
    struct world *world = NEW(struct world, 1);
    setup_copy(&world->setup, setup);
    world->run_options = run_options;
    world->next_id = 1;
    world->plans = NEW(struct plan, setup->species_count);
    herd_begin(&world->herd);
    world_settle(world);
    return world;
}

struct world *world_make(const struct setup *setup, struct run_options run_options)
{
    struct world *world = world_make_empty(setup, run_options);
    population_place(world);
    world_settle(world);
    memory_start_newcomers(world, 0);
    return world;
}

struct world *world_copy(const struct world *world)
{
    struct world *copy = NEW(struct world, 1);
    setup_copy(&copy->setup, &world->setup);
    copy->run_options = world->run_options;
    copy->tick = world->tick;
    copy->time = world->time;
    copy->next_id = world->next_id;
    herd_copy(&copy->herd, &world->herd);
    food_copy(&copy->food, &world->food);
    memcpy(copy->tallies, world->tallies, sizeof copy->tallies);
    memcpy(copy->travel, world->travel, sizeof copy->travel);
    memcpy(copy->populations, world->populations, sizeof copy->populations);
    copy->plans = COPY_OF(world->plans, world->setup.species_count);
    copy->terrain = terrain_share(world->terrain);
    copy->half_way = world->half_way;
    return copy;
}

static void free_room(struct world *world)
{
    for (int i = 0; i < world->worker_count; i++) {
        free(world->workers[i].spans);
        free(world->workers[i].slots);
        free(world->workers[i].spare);
        answer_space_free(&world->workers[i].answer_space);
    }
    free(world->hunters);
    free(world->hunters_before);
    free(world->workers);
    free(world->by_id);
    free(world->births);
}

void world_free(struct world *world)
{
    if (world == NULL) {
        return;
    }
    free_room(world);
    setup_free(&world->setup);
    herd_free(&world->herd);
    food_free(&world->food);
    index_free(&world->index);
    contest_free(&world->contest);
    terrain_release(world->terrain);
    free(world->events);
    free(world->plans);
    free(world);
}

size_t world_bytes(const struct world *world)
{
    size_t animal = (size_t)world->herd.open_count * 2 * sizeof(float);
    size_t species = 2 * (sizeof(struct species) + sizeof(struct plan));
    return sizeof *world + (size_t)larger_int(world->herd.count, FEWEST_COUNTED) * animal +
           (size_t)world->setup.species_count * species +
           (size_t)world->setup.rock_count * 2 * sizeof(struct rock) +
           (size_t)world->food.count * 2 * (sizeof(int64_t) + sizeof(vec3s));
}

struct pool *world_pool(const struct world *world)
{
    struct pool *pool = world->run_options.pool;
    return world->herd.count >= pool_size(pool) * ANIMALS_WORTH_A_THREAD ? pool : NULL;
}

/* Their vectors are aligned, which calloc does not see to. */
static struct worker *new_workers(int count)
{
    size_t bytes = (size_t)count * sizeof(struct worker);
    return memset(memory_checked(aligned_alloc(_Alignof(struct worker), bytes)), 0, bytes);
}

/* Allocates only when the herd has outgrown the scratch space, so an ordinary tick never does. */
void world_make_room(struct world *world)
{
    int needed = larger_int(world->herd.capacity, world->food.count) + WIDEST_LANES;
    int workers = pool_size(world_pool(world));
    if (needed <= world->room && workers <= world->worker_count) {
        return;
    }
    free_room(world);
    world->room = needed;
    world->worker_count = workers;
    world->workers = new_workers(workers);
    for (int i = 0; i < workers; i++) {
        world->workers[i].spans = NEW(struct span, needed);
        world->workers[i].slots = NEW(int, needed);
        world->workers[i].spare = NEW(int, needed);
    }
    world->hunters = NEW(int, needed);
    world->hunters_before = NEW(int, needed);
    world->by_id = NEW(int, needed);
    world->births = NEW(struct birth, needed);
    world->ordered = false;
}

static void open_columns(struct world *world, int species)
{
    const struct species *kind = &world->setup.species[species];
    const struct plan *plan = &world->plans[species];
    for (int column = COLUMN_ENERGY; plan->lives && column < COLUMN_TRAIT; column++) {
        herd_open(&world->herd, column);
    }
    for (int trait = 0; trait < TRAIT_LIMIT; trait++) {
        if (in_set(kind->traits, trait)) {
            herd_open(&world->herd, trait_column(trait));
        }
    }
    for (int i = 0; kind->neighbors == NEIGHBORS_FIXED && i < kind->neighbor_count; i++) {
        herd_open(&world->herd, COLUMN_BOND + i);
    }
    for (int rule = 0; rule < world->setup.rule_count; rule++) {
        /* An own rule's memory gets its start even while the rule is off. */
        bool is_used = kind->rules[rule].present &&
                       (kind->rules[rule].on || setup_own_rule(&world->setup, rule) != NULL);
        for (int which = 0; is_used && which < rule_memory_count(world->setup.rules[rule]);
             which++) {
            herd_open(&world->herd, memory_column(rule, which));
        }
    }
}

void world_settle(struct world *world)
{
    const struct world_settings *settings = &world->setup.world;
    bool wraps = settings->edges == EDGES_WRAP;
    world->half_way =
        wraps ? vector_scale(settings->size, 0.5F) : vector(INFINITY, INFINITY, INFINITY);
    for (int species = 0; species < world->setup.species_count; species++) {
        plan_make(&world->setup, species, &world->plans[species]);
        open_columns(world, species);
        world->populations[species] = 0;
    }
    for (int slot = 0; slot < world->herd.count; slot++) {
        world->populations[herd_species(&world->herd, slot)]++;
    }
    world->terrain = terrain_update(world->terrain, &world->setup);
    food_settle(world);
    edges_relocate_trapped(world);
    world->indexed = false;
    world->ordered = false;
    bonds_mend(world);
}

/* Fits the index's cells to the most common species, so that one far-sighted shark does not make
 * them all large. */
static void choose_reach(const struct world *world, struct points *points)
{
    int common = 0;
    for (int species = 1; species < world->setup.species_count; species++) {
        common = world->populations[species] > world->populations[common] ? species : common;
    }
    points->expected_neighbors = EXPECTED_NEIGHBORS(1);
    if (world->setup.species_count == 0) {
        return;
    }
    const struct sight *sight = &world->plans[common].sight;
    if (sight->mode == NEIGHBORS_RADIUS) {
        points->reach = sight_neighbor_reach(sight);
    } else {
        points->expected_neighbors = EXPECTED_NEIGHBORS(sight->neighbor_count);
    }
}

void world_index(struct world *world)
{
    world_make_room(world);
    if (world->indexed) {
        return;
    }
    const struct world_settings *settings = &world->setup.world;
    struct points points = {
        .count = world->herd.count, .tank = settings->size, .edges = (enum edges)settings->edges};
    for (int axis = 0; axis < AXES; axis++) {
        points.at[axis] = herd_numbers(&world->herd, COLUMN_POSITION + axis);
    }
    choose_reach(world, &points);
    index_build(&world->index, (enum index_kind)settings->index, &points, world_pool(world));
    herd_arrange(&world->herd, world->index.order, world->herd.count, world_pool(world));
    world->indexed = true;
    world->ordered = false;
}

const int *world_by_id(struct world *world)
{
    world_index(world);
    if (!world->ordered) {
        for (int slot = 0; slot < world->herd.count; slot++) {
            world->by_id[slot] = slot;
        }
        herd_sort_by_id(&world->herd, world->by_id, world->herd.count, world->workers[0].spare);
        world->ordered = true;
    }
    return world->by_id;
}

/* A binary search. Ids count up from 1, so the range to search is only as wide as the number of
 * animals that have died. */
int world_slot_of(const struct world *world, uint32_t id)
{
    if (id >= world->next_id) {
        return -1;
    }
    uint32_t count = (uint32_t)world->herd.count;
    uint32_t later_ids = world->next_id - id;
    int low = (int)(count > later_ids ? count - later_ids : 0);
    int high = (int)(count < id ? count : id);
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (herd_id(&world->herd, world->by_id[middle]) < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool found = low < world->herd.count && herd_id(&world->herd, world->by_id[low]) == id;
    return found ? world->by_id[low] : -1;
}

int world_find_slot(struct world *world, uint32_t id)
{
    world_by_id(world);
    return world_slot_of(world, id);
}

void world_report(struct world *world, struct event event)
{
    event.tick = world->tick;
    event.time = world->time;
    APPEND(world->events, world->event_count, event);
}
