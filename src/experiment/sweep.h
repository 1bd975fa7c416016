/* A sweep runs one scene for every combination of some settings' values, with several seeds each.
 */
#pragma once

#include "experiment/readings.h"
#include "run/starting_point.h"

#define SWEEP_RUN_LIMIT 1000000

struct variation {
    char *key;
    struct lines values;
};

struct sweep_result {
    double *values; /* one for each metric; NULL until the run is done */
    bool stopped;   /* by --until */
};

/* Runs are numbered from 0 here and from 1 in print. The seed changes fastest, then the last key.
 * The runs of one combination of values are a group.
 */
struct sweep {
    struct starting_point source;
    struct readings_request request;
    struct readings readings; /* for the names of the metrics; each run records its own */
    struct variation *variations;
    int variation_count;
    int run_limit;
    int seeds;
    int run_count;
    struct sweep_result *results;
};

/* Lays out the runs and checks every combination. Each variation is KEY=A,B,C or KEY=FROM:TO:STEP.
 * The source and the limit must be set already. Too many runs are a PROBLEM_OVER_LIMIT. */
bool sweep_plan(struct sweep *sweep, struct typed_list variations, int seeds,
                struct problem *problem);
void sweep_free(struct sweep *sweep);

const char *sweep_value(const struct sweep *sweep, int run, int variation);
int64_t sweep_seed(const struct sweep *sweep, int run);

int sweep_group_count(const struct sweep *sweep);

/* The source as that run has it. It needs freeing either way. */
bool sweep_prepare(const struct sweep *sweep, int run, struct starting_point *source,
                   struct problem *problem);

/* That run, before its first tick. */
struct run *sweep_begin_run(const struct sweep *sweep, int run, struct run_options run_options);
