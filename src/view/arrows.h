/* The pulls on one animal, drawn as arrows from it. */
#pragma once

#include "view/overlay.h"

/* All are drawn to one scale, at which the strongest nearly fills the view. Each has its name at
 * its tip, where there is room. */
void arrows_draw(const struct view *view, struct spot from, const struct overlay *overlay);

/* One glyph for a direction: a slash if it is slanted, and otherwise an arrowhead. */
char direction_glyph(float right, float up);
