/* The bars of a trait, in front of those that it had at the start. */
#pragma once

#include "draw/canvas.h"
#include "draw/chart.h"
#include "run/graph.h"

#define BAR_GLYPH '#'
#define START_GLYPH ':'

/* How many bars to ask for, to fill this width. */
int histogram_bars_in(int columns);

/* With `paint`, which is otherwise NULL, each bar has the color of its animals in the tank. The x
 * axis has no name yet. */
struct chart histogram_chart(const struct graph *graph, const struct paint_key *paint, int count);
void histogram_draw(struct pane pane, const struct chart *chart);
