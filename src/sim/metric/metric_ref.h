/* Finding a metric by name, and reading it. */
#pragma once

#include "sim/metric/metric.h"

/* A metric as someone named it: `speed`, `snapper.population`, `grazer.trait.max_speed`. */
struct metric_ref {
    const struct metric *metric;
    int species;
    int detail;
};

bool metric_ref_find(const struct setup *setup, const char *name, struct metric_ref *ref,
                     struct problem *problem);

/* Quicker than metric_ref_find where the answer is no. */
bool metric_ref_exists(const struct setup *setup, const char *name);

/* Counts from 0 through the scene's own metrics and then the built-in ones. False past the last. */
bool metric_ref_at(const struct setup *setup, int place, struct metric_ref *ref);

/* The name has no species and no trait. */
const char *metric_ref_name(const struct metric_ref *ref, const struct setup *setup);
const char *metric_ref_help(const struct metric_ref *ref, const struct setup *setup);

/* NAN if the value is missing, as a mean over no animals is. That goes for a metric with `words`
 * too, so test for it before using the value as an index. Counts are never missing. */
double metric_ref_read(const struct metric_ref *ref, struct world *world);

/* Why the value is missing when it is, such as "there is no animal to measure". */
const char *metric_ref_why_missing(const struct metric_ref *ref);

void metric_ref_write_name(const struct metric_ref *ref, const struct setup *setup,
                           struct text *text);
bool metric_ref_equal(const struct metric_ref *a, const struct metric_ref *b);

/* Reads a metric over every species. The name is not checked, so it must not come from a user. */
double metric_read(struct world *world, const char *name);

/* The slots of a species' animals, in id order. The caller frees them. */
int *metric_slots_of(struct world *world, int species, int *count);

/* Reads a metric over some of the animals, such as one group. The name is not checked. */
double metric_read_sample(struct sample sample, const char *name);
