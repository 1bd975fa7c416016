/* The lines of a save that the metric `travel` needs. */
#pragma once

#include "scene/document.h"
#include "sim/world.h"

void travel_write(const struct world *world, struct text *text);

/* A save without these lines leaves the travel at 0, so that it counts from the save's tick. */
bool travel_read(struct world *world, const struct section *section, struct problem *problem);
