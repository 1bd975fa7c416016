/* Drawing the screen of `shoal mark`. */
#pragma once

#include "draw/canvas.h"
#include "ui/marker.h"

void marker_draw(const struct marker *marker, struct pane screen);

/* How far the text can scroll on this screen. */
int marker_most_scroll(const struct marker *marker, struct pane screen);
