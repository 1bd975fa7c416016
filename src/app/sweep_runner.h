/* Doing the runs of a sweep on several threads, with a bar that shows how far they have come. */
#pragma once

#include "app/sweep_partial.h"

/* With --shard, this process does run `first` and every `step`th run after it. */
struct shard {
    int first;
    int step;
};

/* Does the shard's runs that have no result yet. Each goes into `partial` when it ends. If `stream`
 * is not NULL, the rows go there too, in their order. Returns STATUS_UNMET if an expectation
 * failed, and stops early if a write does. */
enum status sweep_run_all(struct sweep *sweep, struct shard shard, const struct options *options,
                          struct partial *partial, FILE *stream);
