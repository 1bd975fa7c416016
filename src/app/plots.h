/* --plot and --svg, for `dump` and `sweep` alike. */
#pragma once

#include "app/options.h"
#include "draw/chart.h"
#include "experiment/readings.h"

#define SVG_CHART_LIMIT 100

/* Start it with plots_begin. */
struct plots {
    const struct options *options;
    int width;
    int height;
    struct chart *charts; /* for the picture */
    int count;
};

bool plots_are_wanted(const struct options *options);

/* Refuses at the start what could not be plotted or written at the end. Each metric that is a
 * number will have `pages` charts at most. */
enum status plots_check(const struct options *options, const struct readings *readings, int pages);

struct plots plots_begin(const struct options *options);

/* Takes ownership of the chart, and prints it if --plot asks for that. */
void plots_add(struct plots *plots, struct chart chart);

/* Writes the picture if --svg asks for one. Returns `status`, unless that fails. */
enum status plots_end(struct plots *plots, enum status status);
