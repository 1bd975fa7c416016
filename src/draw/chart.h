/* A chart as data. chart_cells.h draws it on the screen, and export/svg.h as a picture. */
#pragma once

#include "base/lines.h"
#include "base/words.h"
#include "draw/plot.h"

/* In the order that they are drawn, from the back. */
enum chart_style {
    CHART_MOMENTS, /* times at which something happened, the newest first */
    CHART_GOAL,    /* a level across the plot */
    CHART_BARS,    /* of equal width, and together as wide as the x axis */
    CHART_LINE,    /* along the x axis; a missing y leaves a gap */
    CHART_PATH,    /* a line that may go any way */
    CHART_DOTS,
    CHART_MEANS, /* each with its interval */
    CHART_STYLES
};

struct chart_point {
    double x;
    double y;       /* NAN if it is missing */
    double margin;  /* of a mean: how far its interval reaches each way, or NAN */
    struct ink ink; /* {0} for that of its series */
};

struct chart_series {
    enum chart_style style;
    char *name; /* in the key; NULL for none */
    char glyph; /* 0 for one that shows where in the cell the value lies */
    struct ink ink;
    struct range scale; /* {0} for the chart's y axis */
    bool stands_aside;  /* it is drawn just right of its place, so that a mean does not hide it */
    struct chart_point *points;
    int count;
};

/* Start it as {0}. It owns its texts, and any of them may be NULL. */
struct chart {
    char *title;
    char *x_name;
    char *y_name;
    struct range x;
    struct range y;
    struct range right; /* a second y axis; {0} for none */
    struct ink right_ink;
    struct lines x_words; /* if there are any, they stand at x = 0, 1, 2 and so on */
    struct lines notes;   /* sentences that go under it */
    struct chart_series *series;
    int series_count;
};

/* Series that share a chart differ by glyph as well as by color. */
#define CHART_LOOKS 8
extern const char chart_glyphs[CHART_LOOKS + 1];
struct ink chart_ink(int place);

/* Takes ownership of the series. */
void chart_add(struct chart *chart, struct chart_series series);
void chart_add_point(struct chart_series *series, struct chart_point point);
void chart_free(struct chart *chart);

struct range chart_scale_of(const struct chart *chart, const struct chart_series *series);
struct ink chart_ink_of(const struct chart_series *series, const struct chart_point *point);

/* A labelled place on an axis. */
struct chart_tick {
    double at;
    char text[WORD_ROOM];
};

#define MOST_TICKS_ON_AN_AXIS 40

/* Both fill `ticks` and return how many there are. Numbers are round, and at most `steps` apart
 * from the first to the last. */
int chart_number_ticks(struct range range, int steps, struct chart_tick *ticks);
int chart_x_ticks(const struct chart *chart, int steps, struct chart_tick *ticks);

/* Gives the x axis these values, with room beside the outer ones. Numbers go to their places, and
 * words are evenly spaced. Returns the place of each, for the caller to free. */
double *chart_place_values(struct chart *chart, const struct lines *values);
