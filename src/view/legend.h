/* The key to the picture: what color shows, and what the tank draws for each species and state. */
#pragma once

#include "view/picture.h"
#include "view/wall_layout.h"

/* Draws it in the wall's bottom border, and goes on in the rows of `more`. What fits in neither is
 * left out. */
void legend_draw(struct pane border, struct pane more, const struct wall_layout *layout,
                 const struct picture *picture);
