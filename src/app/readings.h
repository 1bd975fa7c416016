/* What `dump` and `sweep` measure in one run: --metrics, --average and --expect. Sharing this is
 * why one `dump` reproduces any row of a sweep. */
#pragma once

#include "app/options.h"
#include "run/expression.h"

struct readings {
    struct series *metrics;
    int metric_count;
    int average;
    struct expression *expectations;
    struct arguments typed;
};

/* Prints its own error messages. The caller frees the readings, even if this fails. */
enum status readings_begin(struct readings *readings, const struct options *options,
                           const struct setup *setup);
void readings_free(struct readings *readings);

/* Call it at every tick. It measures only what the next printed tick and the last one need. */
void readings_record(struct readings *readings, struct world *world, int64_t next_printed,
                     int64_t last);

/* The mean over the --average window, or for a metric that is a word, the most frequent word. Ticks
 * at which it is missing are left out, and if that is all of them the result is NAN. */
double readings_value(const struct readings *readings, int metric);

/* These two write CSV cells, each with a comma before it. */
void readings_write_names(const struct readings *readings, const struct setup *setup, FILE *stream);
void readings_write_value(const struct readings *readings, int metric, double value, FILE *stream);

/* Adds a line to the report for each expectation; with `quiet`, only for those that fail. */
bool readings_judge(const struct readings *readings, struct world *world, bool quiet,
                    const char *context, struct report *report);
