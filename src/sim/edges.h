/* The hard limits: the tank's edges and rock. Rules only steer away from them; these functions stop
 * an animal from passing through. */
#pragma once

#include "sim/world.h"

/* Corrects the new positions in these lanes. The herd must still hold the positions from before the
 * move. */
void edges_enforce(const struct world *world, struct worker *worker, struct span lanes);

/* The same point, or the nearest that the edges allow. */
vec3s edges_confine(const struct world *world, vec3s point);

/* A random point of the shape that is in the tank and, if it can be found, outside rock. */
vec3s edges_free_spot(const struct world *world, const struct shape *shape, struct dice *dice);

/* Moves the animals that a change of the edges or the terrain has left outside the tank or inside
 * rock. */
void edges_relocate_trapped(struct world *world);
