/* The ways of moving. Each turns the summed steering into a new velocity and heading. */
#pragma once

#include "sim/world.h"

/* Moves the animals in these lanes, all of one species, by one tick. */
void motion_apply(const struct world *world, struct block *block, struct span lanes);
