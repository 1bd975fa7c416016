/* The lines of the wall: the borders of its views with the tiles' names and the map, the seams
 * between tiles, and the glass. */
#pragma once

#include "view/picture.h"
#include "view/wall_layout.h"

#define GLASS_GLYPH '"'

/* The seams lie behind everything else, so that the wall reads as one tank. */
void seams_draw(const struct view *view);

/* Where a view reaches past the glass, draws the glass and blanks the scenery beyond it. */
void glass_draw(const struct view *view);

/* Returns the part of the bottom border that the map leaves free. */
struct pane borders_draw(struct pane wall, const struct wall_layout *layout,
                         const struct picture *picture);
