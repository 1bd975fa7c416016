/* Numbers that describe a world. Each is worked out only when it is asked for, and adds up its
 * animals in id order, so that it does not depend on the index. */
#pragma once

#include "sim/world.h"

enum { ALL_SPECIES = -1 };

/* The animals that one measurement is about. */
struct sample {
    struct world *world;
    int species;
    const int *slots; /* in id order */
    int count;
    int detail; /* the metric's `detail`, or for trait.NAME the trait's number */
};

struct metric {
    const char *name;
    const char *help;
    double (*measure)(const struct sample *sample);
    int detail;               /* tells apart the metrics that share one `measure` */
    bool counts_only;         /* `measure` does not use the sample's slots */
    const char *const *words; /* if set, the value is a place in this list */
    const char *missing_when; /* if it can be missing even though some animal is alive */
};

/* A metric as someone named it: `speed`, `snapper.population`, `grazer.trait.max_speed`. */
struct metric_ref {
    const struct metric *metric;
    int species;
    int detail;
};

extern const struct metric metrics[];
extern const int metric_count;

bool metric_ref_find(const struct setup *setup, const char *name, struct metric_ref *ref,
                     struct problem *problem);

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
