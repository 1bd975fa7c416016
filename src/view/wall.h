/* The wall: a snapshot drawn as tiles, each with a top view (x, z) and a side view (x, y). */
#pragma once

#include "view/picture.h"
#include "view/wall_layout.h"

/* Draws the views and their borders where the layout, made for this pane's size, puts them. Returns
 * the part of the bottom border that is free for a legend. */
struct pane wall_draw(struct pane pane, const struct wall_layout *layout,
                      const struct picture *picture);
