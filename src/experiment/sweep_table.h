/* A sweep's results as rows: one for each run, or one for each group of runs. */
#pragma once

#include "experiment/statistics.h"
#include "experiment/sweep.h"

struct lines sweep_header(const struct sweep *sweep);
struct lines sweep_row(const struct sweep *sweep, int run);

/* With the header, and only the runs that are done. */
struct table sweep_table(const struct sweep *sweep);

/* Of the group's runs that are done. */
struct summary sweep_summary(const struct sweep *sweep, int group, int metric);
struct lines sweep_summary_header(const struct sweep *sweep);
struct lines sweep_summary_row(const struct sweep *sweep, int group);

/* A sentence that counts the runs from `first` up to `end` in which the metric is missing, for the
 * caller to free. NULL if there are none. */
char *sweep_missing_note(const struct sweep *sweep, int metric, int first, int end);
