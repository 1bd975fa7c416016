/* A world: its setup, its state, and what is worked out from those two.
 *
 * It has no clock, does no input or output and shares nothing that changes, so the same setup and
 * the same changes give the same world, bit for bit, anywhere. */
#pragma once

#include <stdatomic.h>

#include "base/random.h"
#include "sim/contest.h"
#include "sim/event.h"
#include "sim/food.h"
#include "sim/herd.h"
#include "sim/index/index.h"
#include "sim/own/answer.h"
#include "sim/sense/sight.h"
#include "sim/terrain/terrain.h"

/* Rises whenever a release changes the course of any run. */
#define MODEL_VERSION 2

/* How a tick is computed. These options never change the result. */
struct run_options {
    struct pool *pool; /* NULL for one thread */
    bool plain;        /* sense with the plain loop, and no vectors */
    bool portable;     /* use the vectors that any processor has, even if this one has wider */
};

/* What one thread needs while it works. The lists have room for every animal. */
struct worker {
    struct block block;
    struct answer_space answer_space;
    struct span *spans;
    int *slots;
    int *spare;
    atomic_int taken; /* how many slots of its share any thread has begun */
    int64_t contacts[SPECIES_LIMIT];
    uint64_t steps[SPECIES_LIMIT][AXES]; /* for sim/travel.h; unsigned, so an overflow is defined */
    float fastest[SPECIES_LIMIT];
};

struct birth {
    int mother; /* slots */
    int father;
    float energy;
};

/* The row of world->travel that follows those of the species. */
enum { TRAVEL_OF_ALL = SPECIES_LIMIT };

struct world {
    struct setup setup;
    struct run_options run_options;

    /* The state. */
    int64_t tick;
    double time;
    uint32_t next_id;
    struct herd herd;
    struct food food;
    int64_t tallies[SPECIES_LIMIT][TALLY_COUNT];
    double travel[TRAVEL_OF_ALL + 1][AXES]; /* see sim/travel.h */

    /* The events since event_count was last set to 0. */
    struct event *events;
    int event_count;

    /* Worked out from the above. */
    int populations[SPECIES_LIMIT];
    struct plan *plans;
    struct terrain *terrain; /* NULL in open water */
    vec3s half_way;          /* an offset beyond this wraps round the other way */
    struct index index;      /* valid, with the herd in its order, while `indexed` */
    bool indexed;
    int *by_id; /* the slots in id order, while `ordered` */
    bool ordered;

    /* Scratch space. */
    int room;
    struct worker *workers;
    int worker_count;
    int *hunters;        /* the slots of the animals that any species fears */
    int *hunters_before; /* for each slot, how many of them come before it */
    float velocity_scale[SPECIES_LIMIT];
    struct birth *births;
    int birth_count;
    struct contest contest;
};

/* A world at tick 0, with its animals placed. */
struct world *world_make(const struct setup *setup, struct run_options run_options);

/* A world with no animals, for a save to fill. Call world_settle after filling it. */
struct world *world_make_empty(const struct setup *setup, struct run_options run_options);
struct world *world_copy(const struct world *world);
void world_free(struct world *world);

/* Call this after any change to the setup, or to the animals from outside a tick. */
void world_settle(struct world *world);

/* These two only rearrange memory, so they never change a run. Slot numbers from before the call
 * become invalid. */
void world_index(struct world *world);
const int *world_by_id(struct world *world);

/* Grows the scratch space to fit the herd. */
void world_make_room(struct world *world);

/* The slot of a living animal, or -1. Needs world_by_id first. */
int world_slot_of(const struct world *world, uint32_t id);

/* The same, between ticks, where the ids may have yet to be sorted. */
int world_find_slot(struct world *world, uint32_t id);

/* The pool, if there are enough animals for threads to pay. */
struct pool *world_pool(const struct world *world);

void world_report(struct world *world, struct event event);

/* About how much memory a copy takes. */
size_t world_bytes(const struct world *world);

static inline struct dice world_dice(const struct world *world, uint32_t id, const char *purpose)
{
    return dice_make(world->setup.world.seed, world->tick, id, purpose);
}

/* A random number from 0 to 1 that stays the same for an animal's whole life. */
static inline float world_quirk(const struct world *world, uint32_t id, const char *purpose)
{
    struct dice dice = dice_make(world->setup.world.seed, 0, id, purpose);
    return dice_fraction(&dice);
}

/* The species whose turn it is. */
static inline const struct species *block_species(const struct block *block)
{
    return &block->turn.world->setup.species[block->turn.species];
}

static inline vec3s world_position(const struct world *world, int slot)
{
    return herd_vector(&world->herd, COLUMN_POSITION, slot);
}

/* The way from one point to another: the short way round, if the edges wrap. */
static inline vec3s world_offset(const struct world *world, vec3s from, vec3s to)
{
    vec3s offset = vector_subtract(to, from);
    for (int axis = 0; axis < AXES; axis++) {
        if (offset.raw[axis] > world->half_way.raw[axis]) {
            offset.raw[axis] -= world->setup.world.size.raw[axis];
        } else if (offset.raw[axis] < -world->half_way.raw[axis]) {
            offset.raw[axis] += world->setup.world.size.raw[axis];
        }
    }
    return offset;
}

static inline float world_squared_distance(const struct world *world, vec3s from, int slot)
{
    vec3s offset = world_offset(world, from, world_position(world, slot));
    return vector_dot(offset, offset);
}
