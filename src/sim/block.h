/* The scratch space for a few hundred animals during one tick. Each field is an array with one
 * element, or lane, for each animal, which lets the compiler work on several at once. A rule never
 * touches this; sim/rule.h shows it one animal at a time. */
#pragma once

#include "base/activity.h"
#include "base/setting.h"
#include "base/vector.h"
#include "sim/bounds.h"

#define BLOCK_SIZE 768

/* The most lanes in one vector. Arrays have this much padding, so that the last vector stays inside
 * them. */
#define WIDEST_LANES 8
#define LANE_ROOM (BLOCK_SIZE + WIDEST_LANES)

/* What a rule can ask to sense. Each covers the animals that are within a radius and, unless it
 * says otherwise, in view. */
enum sense {
    SENSE_CROWD,    /* every species: the sum of (my place - theirs) / distance^2 */
    SENSE_FLOW,     /* own kind: the sum of their velocities */
    SENSE_CENTER,   /* own kind: the sum of (their place - mine) */
    SENSE_PACE,     /* own kind that are moving: the sum of their speeds, in x */
    SENSE_REPEL,    /* every species, in view or not: the sum of unit vectors towards them */
    SENSE_ALIGN,    /* own kind: the sum of their headings */
    SENSE_ATTRACT,  /* own kind beyond SENSE_ALIGN's radius: the sum of unit vectors towards them */
    SENSE_PREDATOR, /* the nearest hunter that it fears */
    SENSE_PREY,     /* the nearest animal that it hunts */
    SENSE_COUNT,
};

enum { SUM_COUNT = SENSE_PREDATOR, SIGHTING_COUNT = SENSE_COUNT - SUM_COUNT };

/* A sum has x, y, z, and then the number of animals in it. */
enum { SUM_HEADS = AXES, SUM_PARTS };

struct senses {
    _Alignas(32) float sums[SUM_COUNT][SUM_PARTS][LANE_ROOM];
    int32_t sightings[SIGHTING_COUNT][LANE_ROOM]; /* a slot + 1, or 0 for nobody */
    unsigned ever_summed;                         /* a bit for each sum that may not be all zeros */
};

/* The speed that stands in for `max_speed = none` where a number is needed. */
static inline float motion_top_speed(float max_speed)
{
    return max_speed < NO_LIMIT ? max_speed : 2;
}

struct world;
struct worker;

/* What all the animals of one species share while one rule steers them. */
struct turn {
    const struct world *world;
    struct world *living; /* the same world, to be changed; NULL except in `live` and `take` */
    struct worker *worker;
    int species;
    int rule;
    float max_force;
    float dt;
    int64_t seed;
    int64_t tick;
    vec3s tank;
    bool has_glass;
    const union setting_value *settings;
};

typedef float block_vectors[AXES][LANE_ROOM];

struct block {
    struct turn turn;
    struct senses senses;
    _Alignas(32) int32_t slot[LANE_ROOM];
    uint32_t id[LANE_ROOM];
    block_vectors position;
    block_vectors velocity;
    block_vectors heading;
    float max_speed[LANE_ROOM];

    /* One rule's answer. */
    float memory[LANE_ROOM][RULE_MEMORY_LIMIT];
    block_vectors force;
    int32_t asked_activity[LANE_ROOM];
    int32_t claims[LANE_ROOM];

    /* All the rules' answers so far. */
    block_vectors steering;
    int32_t activity[LANE_ROOM];
    int32_t claimed_by[LANE_ROOM]; /* a rule, or -1 */
};

/* The lanes or slots from `first` up to, but not including, `end`. */
struct span {
    int first;
    int end;
};

/* The same lanes and a few more, to fill the last vector. A loop over these is quicker, since no
 * lanes are left to be done singly. The extra lanes hold the next species or leftovers. So the loop
 * must not use their slots, and may write only what the next species' turn writes anew. */
static inline struct span lanes_filled_up(struct span lanes)
{
    int count = (lanes.end - lanes.first + WIDEST_LANES - 1) & -WIDEST_LANES;
    return (struct span){lanes.first, lanes.first + count};
}

static inline bool block_is_flat(const struct block *block)
{
    return block->turn.tank.z == 0;
}

#define LANE_VECTOR(vectors, lane) \
    vector((vectors)[0][lane], (vectors)[1][lane], (vectors)[2][lane])

static inline void lane_store(block_vectors vectors, int lane, vec3s value)
{
    vectors[0][lane] = value.x;
    vectors[1][lane] = value.y;
    vectors[2][lane] = value.z;
}
