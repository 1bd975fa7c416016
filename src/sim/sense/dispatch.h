/* Prepares the world for sensing, and chooses the plain, portable or AVX2 loop to do it. */
#pragma once

#include "sim/world.h"

/* Call this once a tick, before any sensing. */
void sense_prepare(struct world *world);

/* Fills the worker's block, from lane 0, for these slots. */
void sense_block(const struct world *world, struct worker *worker, struct span slots);
