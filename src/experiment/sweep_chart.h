/* A sweep's plot: a dot for each run, and each group's mean with its 95% interval. The last varied
 * key runs along the x axis, and each combination of the other keys is a curve. */
#pragma once

#include "draw/chart.h"
#include "experiment/sweep.h"

/* Curves beyond CHART_LOOKS go on further pages. */
int sweep_chart_pages(const struct sweep *sweep);

/* Of the runs that are done. `name` is what the metric is called in it. */
struct chart sweep_chart(const struct sweep *sweep, int metric, const char *name, int page);

/* Where each run's dot stands along the x axis. The caller frees the list. */
double *sweep_chart_places(const struct sweep *sweep);

/* "count 50, noise 2": the run's values of the first `keys` keys. The caller frees it. */
char *sweep_describe(const struct sweep *sweep, int run, int keys);
