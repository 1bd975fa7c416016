/* One tick: sense, decide, move, live. The first three go a block of animals at a time, reading the
 * herd's `now` and writing its `next`, so blocks can be done in any order and on any thread. */
#pragma once

#include "sim/world.h"

void world_step(struct world *world);

/* Asked between blocks, on any thread. */
struct interruption {
    bool (*is_due)(const void *context);
    const void *context;
};

/* A tick that can be given up. The world is then as it was, and this returns false. */
bool world_try_step(struct world *world, struct interruption interruption);
