/* A sweep runs one scene for every combination of some settings' values, with several seeds each.
 */
#pragma once

#include "experiment/readings.h"
#include "run/starting_point.h"

#define SWEEP_RUN_LIMIT 1000000

struct variation {
    char *key;
    char **values;
    int count;
};

/* Runs are numbered from 0 here and from 1 in print. The seed changes fastest, then the last key.
 */
struct sweep {
    struct starting_point source;
    struct readings_request request;
    struct readings readings; /* for the names of the metrics; each run records its own */
    struct variation *variations;
    int variation_count;
    int seeds;
    int run_count;
    double **results; /* for each run, its metrics; NULL until it is done */
};

/* Lays out the runs and checks every combination. Each variation is KEY=A,B,C or KEY=FROM:TO:STEP.
 * The source must be set already. */
bool sweep_plan(struct sweep *sweep, struct typed_list variations, int seeds,
                struct problem *problem);
void sweep_free(struct sweep *sweep);

const char *sweep_value(const struct sweep *sweep, int run, int variation);
int64_t sweep_seed(const struct sweep *sweep, int run);

/* Does one run and returns its metrics, for `results`. Expectations that fail go into the report.
 * Several threads may call it at once. */
double *sweep_measure(const struct sweep *sweep, int number, struct run_options run_options,
                      struct report *failures);
