/* The hard limits: the glass and rock. Rules only try to avoid them; these make sure. */
#pragma once

#include "sim/world.h"

/* Holds back the animals in these lanes, which have just moved from where the herd has them. */
void edges_enforce(const struct world *world, struct worker *worker, struct span lanes);

/* The same point, or the nearest that the edges allow. */
vec3s edges_confine(const struct world *world, vec3s point);

/* A random point of the shape that is in the tank and, if it can be found, outside rock. */
vec3s edges_free_spot(const struct world *world, const struct shape *shape, struct dice *dice);

/* Moves those that a change of the edges or the terrain has left where nobody can be. */
void edges_relocate_trapped(struct world *world);
