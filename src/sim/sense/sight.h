/* What each species needs from sensing, worked out from its rules whenever a setting changes. */
#pragma once

#include "sim/block.h"
#include "sim/setup.h"

/* Sensing adds up whole numbers, because their sum is the same in any order. One neighbor adds at
 * most this much, so SPILL_AFTER of them fit in 32 bits with room to spare. */
#define FIXED_ONE 2097152.0F
#define SPILL_AFTER 512

/* The `view` of an animal with no blind spot. */
#define ALL_ROUND (-2.0F)

struct sight {
    float radius[SENSE_COUNT]; /* 0 for a sense that it does not want */
    unsigned senses;           /* a bit for each that a rule reads, whatever its radius */
    float view;                /* cos * |cos| of half the view angle, or ALL_ROUND */
    uint64_t predators;
    uint64_t prey;
    enum neighbor_mode mode;
    int neighbor_count;

    /* For the own rules that are on. */
    bool has_own_rules;
    bool own_rules_fear;   /* whether they look for a predator */
    float own_reach;       /* the longest radius that their sums go by */
    float own_close_reach; /* the longest that is at most half of sight_neighbor_reach */
    float own_kin_reach;   /* the longest radius of those with sums over its own kind */

    /* SENSE_CROWD divides by a squared distance, which is raised to `crowd_floor` if it is smaller.
     * Below `crowd_touching`, two animals count as being at the same point. */
    float crowd_scale;
    float crowd_floor;
    float crowd_touching;
};

struct plan {
    struct sight sight;
    struct {
        int rule;
        bool senses_alone; /* an earlier rule uses one of its senses with another radius */
    } steps[RULE_LIMIT];   /* the rules that are on */
    int step_count;
    bool lives; /* whether the live phase has anything to do for it */
};

void plan_make(const struct setup *setup, int species, struct plan *plan);

/* The senses of one rule alone. */
struct sight sight_of_rule(const struct setup *setup, int species, int rule);

/* The longest radius among the senses from `first` to `last`. */
float sight_reach(const struct sight *sight, enum sense first, enum sense last);

/* The longest radius of the senses and formulas that go over neighbors. */
float sight_neighbor_reach(const struct sight *sight);

bool species_hunts(const struct setup *setup, int species);

/* Whether `offset` lies in the cone round `heading`. Squaring both sides saves a square root. */
static inline bool sight_covers(float view, vec3s heading, vec3s offset)
{
    float ahead = vector_dot(offset, heading);
    return ahead * fabsf(ahead) >= view * vector_dot(offset, offset);
}
