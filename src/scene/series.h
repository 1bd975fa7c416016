/* The recent values of one metric, one for each tick. A missing value is NAN. */
#pragma once

#include "sim/metric/metric_ref.h"

struct series {
    struct metric_ref ref;
    double *values; /* a ring buffer of `room` values, indexed by tick */
    int room;
    int count;
    int64_t last_tick;
};

struct series series_make(struct metric_ref ref, int room);
void series_free(struct series *series);

/* Adds the metric's value at the world's tick. After a rewind the later values are dropped, and if
 * any tick was skipped all the earlier ones are. */
void series_record(struct series *series, struct world *world);

/* The value `ticks` ticks before the last one. `ticks` has to be less than `count`. */
double series_before(const struct series *series, int ticks);

/* The mean of the values that are not missing, or NAN if there are none. */
double series_mean(const struct series *series);

/* For a metric that is a word: the most frequent one, or NAN if all are missing. */
double series_commonest_word(const struct series *series);
