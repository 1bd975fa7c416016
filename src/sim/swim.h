/* How a fish moves, and how a cuttlefish does.
 *
 * A point can be pushed any way at once, which is why plain boids look like birds. A fish can only
 * push along its body. So its steering is split in two: the part to the side turns the body, at a
 * limited rate, and the part ahead sets how hard it swims. Water lets it slide, so the velocity
 * follows the body a little later. */
#pragma once

#include "sim/world.h"

/* Each gives the animals in these lanes, all of one species, their new velocity and heading. */
void swim_like_fish(struct block *block, struct span lanes);
void swim_hovering(struct block *block, struct span lanes);
