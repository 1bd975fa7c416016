/* What `set`, `remove`, `drop` and `drive` do to a world, and what the timeline does. */
#pragma once

#include "run/action.h"
#include "scene/scene.h"
#include "sim/world.h"

/* Does one of the four, or changes nothing. It is not for an action that restarts the run. */
bool world_change(struct world *world, const struct action *action, struct problem *problem);

/* Makes the timeline's changes that are due, from entry *done on, and counts them. */
void timeline_apply(const struct scene *scene, struct world *world, int *done);
