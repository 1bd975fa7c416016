/* Metrics over time, or one against another. Like quantities share an axis. */
#pragma once

#include "base/text.h"
#include "draw/canvas.h"
#include "draw/chart.h"
#include "run/graph.h"
#include "scene/expression.h"

/* In one metric against another, the point of the present tick. */
#define NOW_GLYPH '@'

struct curve {
    const struct graph *graph;
    int place;  /* among the graph's curves */
    char glyph; /* 0 for a curve that is alone */
    struct ink ink;
    char name[2 * WORD_ROOM];
};

/* The `number`th of `count` curves that are drawn together. It has no name yet. */
struct curve curve_make(const struct graph *graph, int place, int number, int count);

bool metrics_share_axis(const struct metric *first, const struct metric *second);

/* Adds nothing for a curve on the left axis. A second quantity has the axis on the right, and any
 * further one has only these words to give its scale. */
void curve_write_scale(struct text *text, const struct curve *curves, int count, int place,
                       const struct expression *goal);

/* `goal` is NULL, or is drawn as a line where it compares one of the curves with a number. */
struct chart curves_over_time(const struct curve *curves, int count, const struct expression *goal);

/* For a chart that will not grow: its axis and its curves end at the present tick. */
void curves_end_at_present(struct chart *chart, const struct curve *curves, int count);

/* Each of the curves is the first of a graph of two, and is drawn against the second. The axes have
 * no names yet. */
struct chart curves_against(const struct curve *curves, int count);
