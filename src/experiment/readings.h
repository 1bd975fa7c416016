/* What `dump` and `sweep` measure in one run: --metrics, --average, --expect and --until. Sharing
 * this is why one `dump` reproduces any row of a sweep. */
#pragma once

#include "base/lines.h"
#include "scene/expression.h"

/* Texts as the user typed them. The list only borrows them. */
struct typed_list {
    const char *const *items;
    int count;
};

struct readings_request {
    struct typed_list metrics; /* each item may name several; with no items, the usual ones */
    struct typed_list expectations;
    const char *until; /* NULL for a run that goes its whole length */
    int average;       /* each value is taken over this many ticks */
    int64_t ticks;     /* the length of the run */
};

struct readings {
    struct series *metrics;
    int metric_count;
    int average;
    struct expression *expectations;
    struct typed_list typed;
    struct expression until;
};

/* Reports each mistake in the request. The readings need freeing either way. */
bool readings_begin(struct readings *readings, const struct readings_request *request,
                    const struct setup *setup, struct report *report);
void readings_free(struct readings *readings);

/* Call it at every tick. It measures only what the next printed tick and the last one need. With
 * --until, any tick may be the last. */
void readings_record(struct readings *readings, struct world *world, int64_t next_printed,
                     int64_t last);

/* Whether the run ends early, at this tick. Ask after readings_record. */
bool readings_end_run(const struct readings *readings, struct world *world);

/* Adds a cell for the name of each metric. */
void readings_add_names(const struct readings *readings, const struct setup *setup,
                        struct lines *row);

/* Adds a cell for one metric's value: a number, a word, or nothing if it is missing. */
void readings_add_value(const struct readings *readings, int metric, double value,
                        struct lines *row);

/* The mean over the --average window, or for a metric that is a word, the most frequent word. Ticks
 * at which it is missing are left out, and if that is all of them the result is NAN. */
double readings_value(const struct readings *readings, int metric);

/* Adds a line to the report for each expectation; with `quiet`, only for those that fail. */
bool readings_judge(const struct readings *readings, struct world *world, bool quiet,
                    const char *context, struct report *report);
