/* A chart on the grid of cells. */
#pragma once

#include "draw/chart.h"

/* Only the axes and the series, for a small panel that has a key of its own. */
struct plot chart_draw_plot(struct pane pane, const struct chart *chart);

/* With the key above it, and a labelled x axis. The title and the notes are left to the caller. */
struct plot chart_draw(struct pane pane, const struct chart *chart);

/* All of it as text, in lines of this width. The plot has this many rows, and the notes follow. */
void chart_write_text(const struct chart *chart, int width, int height, struct text *text);
