/* The bars of a trait, in front of those that it had at the start. */
#pragma once

#include "draw/canvas.h"
#include "run/graph.h"

#define BAR_GLYPH '#'
#define START_GLYPH ':'

/* With `paint`, which is otherwise NULL, each bar has the color of its animals in the tank. */
void histogram_draw(struct pane pane, const struct graph *graph, const struct paint_key *paint);
