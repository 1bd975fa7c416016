/* Scenery that nobody can pass through. Most of it is drawn from its true shape, cell by cell, so
 * what looks like rock is rock. */
#pragma once

#include "view/view.h"

/* Rocks, arches, corals, kelp and bushes. */
void solids_draw(const struct view *view);
