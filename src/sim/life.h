/* The last part of a tick: seasons, hunger, age, what the rules do in `live`, and then births.
 * Animals take their turns in id order, so two who want one meal always settle it the same way. */
#pragma once

#include "sim/world.h"

void life_step(struct world *world);

/* Energy used in a second. Speed and sight cost by their squares, so more is not always better. */
float life_burn(const struct world *world, int slot);
