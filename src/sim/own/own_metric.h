/* A metric that a scene writes as a formula. Its sums go over the animals, and its other names are
 * metrics. */
#pragma once

#include "sim/metric/metric_ref.h"
#include "sim/own/definition.h"

struct own_metric {
    struct definition definition;
    struct problem *mistake; /* the first, or NULL */
    char *about;
    struct formula value;
    struct metric_ref *reads; /* the metrics that it names */
    int read_count;
    int measurements; /* that one reading takes, with those of the metrics that it names */
    bool uses_age;
};

/* The one row for all of them. A reference's `detail` is the metric's place in the rulebook. */
extern const struct metric own_metric_row;

void own_metric_read(struct own_metric *own, const struct setup *setup, int place);
void own_metric_free(struct own_metric *own);
