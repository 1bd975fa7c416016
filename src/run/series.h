/* The recent values of one metric, one for each tick. */
#pragma once

#include "sim/metric/metric.h"

struct series {
    struct metric_ref ref;
    double *values; /* a ring */
    int room;
    int count;
    int64_t last_tick;
};

struct series series_make(struct metric_ref ref, int room);
void series_free(struct series *series);

/* Measures the world. Going back in time drops what came later; a gap drops everything. */
void series_record(struct series *series, struct world *world);

/* The value `ticks` before the last; less than `count` of them. */
double series_before(const struct series *series, int ticks);

/* Of all that it holds; 0 if it is empty. */
double series_mean(const struct series *series);
