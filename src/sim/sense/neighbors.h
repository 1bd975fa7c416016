/* Finding individuals, with whichever index the world has. All of these need an indexed world, and
 * leave out the animal itself. */
#pragma once

#include "sim/world.h"

/* Fills worker->slots with everyone within the radius, in no set order, and returns how many. */
int neighbors_in_radius(const struct world *world, struct worker *worker, int slot, float radius);

/* The few nearest, nearest first. Of two at one distance, the lower id is the nearer. */
struct nearest {
    int slots[NEIGHBOR_LIMIT];
    float squared[NEIGHBOR_LIMIT];
    int count;
    int checks; /* distances measured on the way */
};

/* Takes the slot in if it is among the `wanted` nearest so far. */
void nearest_offer(const struct world *world, int slot, float squared, int wanted,
                   struct nearest *nearest);

/* The `wanted` nearest among a set of species, however far; fewer if there are no more. */
void neighbors_nearest(const struct world *world, struct worker *worker, int slot, int wanted,
                       uint64_t species, struct nearest *nearest);

/* The neighbors that an animal heeds when its species uses `nearest` or `fixed`. For `fixed`, call
 * world_by_id first. */
void neighbors_chosen(const struct world *world, struct worker *worker, int slot,
                      struct nearest *chosen);
