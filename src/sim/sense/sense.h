/* Sensing: the small summary that each animal gets of those around it.
 *
 * It exists twice. sense.c is the plain loop, to be read first; vector_pass.h does the same
 * arithmetic for several animals at once. They agree to the bit, because each pair's share is cut
 * to a whole number before it is added, and whole numbers add up the same in any order. */
#pragma once

#include "sim/world.h"

/* The plain loop, for one animal. Fills one lane with the senses that a rule `wants`, or with all
 * of them if that is NULL, and returns how many distances it measured. */
int sense_one(const struct world *world, struct worker *worker, const struct sight *sight, int slot,
              int lane, const char *const wants[SENSE_COUNT]);

/* The radius of a sense for one animal. Its sight trait scales how far it sees hunters and prey. */
static inline float sense_radius(const struct world *world, const struct sight *sight, int sense,
                                 int slot)
{
    float stretch =
        sense >= SUM_COUNT ? herd_number(&world->herd, trait_column(TRAIT_SIGHT), slot) : 1;
    return sight->radius[sense] * stretch;
}

/* With nearest or fixed neighbors, these senses count a neighbor however far away it is. */
static inline bool sense_ignores_radius(int sense)
{
    return sense == SENSE_FLOW || sense == SENSE_CENTER || sense == SENSE_PACE ||
           sense == SENSE_ATTRACT;
}

/* The scale that fits an offset into fixed point, for offsets whose square is below `limit`. */
static inline float sense_center_scale(float limit)
{
    return FIXED_ONE / sqrtf(larger(limit, TINY));
}

/* The next float above `squared`, which is the smallest limit that still includes it. */
static inline float sense_limit_above(float squared)
{
    union {
        float number;
        uint32_t bits;
    } next = {squared};
    next.bits++;
    return next.number;
}

static inline bool sense_is_hidden(const struct world *world, int slot)
{
    float refuge = world->setup.world.refuge;
    return refuge > 0 && world_position(world, slot).y < refuge;
}
