/* Scenery that animals cannot pass through. Most of it is drawn cell by cell from its true shape,
 * so the picture matches what the animals meet. */
#pragma once

#include "view/view.h"

/* Rocks, arches, corals, kelp and bushes. */
void solids_draw(const struct view *view);
