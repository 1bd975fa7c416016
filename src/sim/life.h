/* The last part of a tick. First each animal, in id order, follows the season, burns energy, ages
 * and runs its rules' `live`. Then those in reach of prey or food run `take`, the nearest first.
 * Last come the births. */
#pragma once

#include "sim/world.h"

void life_step(struct world *world);

/* Energy used in a second. Speed and sight cost by their squares, so more is not always better. */
float life_burn(const struct world *world, int slot);
