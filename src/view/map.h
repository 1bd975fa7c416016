/* The map in the wall's borders. Dots stand for the part of the tank that is out of sight. */
#pragma once

#include "view/picture.h"
#include "view/wall_layout.h"

/* In a view's right border, if the view is cropped at the top or the bottom. */
void map_draw_upright(struct pane border, const struct view *view);

/* At the end of the bottom border, with the zoom. Returns the rest of the border. */
struct pane map_draw_level(struct pane border, const struct wall_layout *layout,
                           const struct picture *picture);
