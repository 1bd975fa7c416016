/* Axes on the cell grid, for charts. */
#pragma once

#include "draw/canvas.h"

struct range {
    double low;
    double high;
};

#define EMPTY_RANGE ((struct range){INFINITY, -INFINITY})

struct plot {
    struct pane area; /* inside the axes */
    struct pane axis; /* the row of the x axis */
    struct range x;
    struct range y;
};

struct range range_with(struct range range, double value);

/* Widens a range to round numbers, and an empty or a flat one to something that can be drawn. */
struct range range_rounded(struct range range);

/* From 0 at its low end to 1 at its high end. A value beyond an end counts as that end. */
double range_share(struct range range, double value);

/* Draws the axes and their numbers. */
struct plot plot_begin(struct pane pane, struct range x, struct range y, const char *x_label);

int plot_column(const struct plot *plot, double x);
int plot_row(const struct plot *plot, double y);

/* A point of a curve. Its glyph shows where in the cell the value lies. */
void plot_point(const struct plot *plot, int column, double y, struct ink ink);

/* Fills the rows between two values of a steep curve, so that it does not fall apart into dots. */
void plot_join(const struct plot *plot, int column, double from, double to, char glyph,
               struct ink ink);
