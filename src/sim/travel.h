/* How far the middle of each species, and of all the animals, has moved since the start.
 *
 * Places alone cannot tell: they lose each lap of a wrapped tank, and the middle jumps at every
 * birth and death. So each tick adds the mean step of the animals that moved in it. Steps are cut
 * to whole numbers before they are added, so that the sum does not depend on threads or on the
 * index.
 */
#pragma once

#include "sim/world.h"

/* Adds the steps of these lanes, which hold one species and have just moved, to the worker's sums.
 */
void travel_count_steps(const struct world *world, struct worker *worker, struct span lanes);

/* Adds the workers' sums to world->travel, and clears them. Call it before anyone is born or dies.
 */
void travel_finish_tick(struct world *world);
