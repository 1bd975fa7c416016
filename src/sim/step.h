/* One tick: sense, decide, move, live. The first three go a block of animals at a time, reading the
 * herd's `now` and writing its `next`, so blocks can be done in any order and on any thread. */
#pragma once

#include "sim/world.h"

void world_step(struct world *world);
