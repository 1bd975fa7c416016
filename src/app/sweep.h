/* What the parts of `shoal sweep` share. */
#pragma once

#include "app/readings.h"
#include "run/source.h"

#define SWEEP_RUN_LIMIT 1000000

struct variation {
    char *key;
    char **values;
    int count;
};

/* Runs are numbered from 0 here and from 1 in print. The seed changes fastest, then the last key.
 */
struct sweep {
    const struct options *options;
    struct source source;
    struct readings readings;
    struct variation *variations;
    int variation_count;
    int seeds;
    int run_count;
    int shard; /* from 0 */
    int shards;
    double **results; /* for each run, its metrics; NULL until it is done */
};

/* Reads --vary, --seeds and --shard, and tries every combination. It complains for itself. */
enum status sweep_plan(struct sweep *sweep);

const char *sweep_value(const struct sweep *sweep, int run, int variation);
int64_t sweep_seed(const struct sweep *sweep, int run);

/* The source as that run has it. It needs freeing either way. */
bool sweep_prepare(const struct sweep *sweep, int run, struct source *source,
                   struct problem *problem);

/* Draws each metric against the last varied key. */
void sweep_plot(const struct sweep *sweep, int width, int height, FILE *stream);
