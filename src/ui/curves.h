/* Metrics over time, or one against another. Like quantities share an axis. */
#pragma once

#include "base/text.h"
#include "draw/canvas.h"
#include "run/expression.h"
#include "run/graph.h"

/* In one metric against another, the point of the present tick. */
#define NOW_GLYPH '@'

struct curve {
    const struct graph *graph;
    int place;  /* among the graph's curves */
    char glyph; /* 0 for a curve that is alone */
    struct ink ink;
};

/* Adds nothing for a curve on the left axis. A second quantity has the axis on the right, and any
 * further one has only these words to give its scale. */
void curve_write_scale(struct text *text, const struct curve *curves, int count, int place,
                       const struct expression *goal);

/* `goal` is NULL, or is drawn as a line where it compares one of the curves with a number. */
void curves_draw_over_time(struct pane pane, const struct curve *curves, int count,
                           const struct expression *goal);

/* Each of the curves is the first of a graph of two, and is drawn against the second. */
void curves_draw_against(struct pane pane, const struct curve *curves, int count,
                         const char *x_label);
