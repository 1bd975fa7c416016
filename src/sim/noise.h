/* Random errors in direction. Both functions change a unit vector for each lane, and need the lanes
 * to be of one species. */
#pragma once

#include "sim/world.h"

/* Tilts each as the species' `noise` says. */
void noise_add(const struct block *block, struct span lanes, block_vectors directions);

/* Takes one step of a random walk, as the species' `wobble` says. */
void noise_wobble(const struct block *block, struct span lanes, block_vectors directions);
