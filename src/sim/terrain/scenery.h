/* Grows rocks, corals and plants from the seed. */
#pragma once

#include "sim/terrain/terrain.h"

void scenery_grow_solids(struct terrain *terrain);

/* The solids must be grown and indexed first, so that flowers can keep clear of them. */
void scenery_grow_flowers(struct terrain *terrain);
