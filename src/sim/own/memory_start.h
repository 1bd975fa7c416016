/* Giving the memory of own rules its first values. Call these on a world that has settled. */
#pragma once

#include "sim/world.h"

/* For the animals from this id on. */
void memory_start_newcomers(struct world *world, uint32_t first_id);

/* After a rule was edited or given to a species. A memory keeps its values, wherever its line has
 * moved to, unless it is new to the animal or its start has changed. */
void memory_follow_change(struct world *world, const struct setup *before);
