/* The state of a world as one number. Settings, indexes and tallies are no part of it. */
#pragma once

#include "sim/world.h"

uint64_t world_hash(const struct world *world);
