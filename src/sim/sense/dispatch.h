/* Getting ready to sense, and choosing the loop that does it. */
#pragma once

#include "sim/world.h"

/* Makes the world ready to be sensed in this tick. */
void sense_prepare(struct world *world);

/* Fills the worker's block, from lane 0, for these slots. */
void sense_block(const struct world *world, struct worker *worker, struct span slots);
