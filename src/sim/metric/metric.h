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

/* Metrics of one quantity can share a graph's axis. */
enum quantity {
    QUANTITY_OWN, /* it is like no other metric */
    QUANTITY_COUNT,
    QUANTITY_SHARE, /* from 0 to 1 */
    QUANTITY_LENGTH,
    QUANTITY_SPEED,
    QUANTITY_TRAIT,
};

/* Where a group counts as a school, a mill or a swarm, after Tunstrom et al. 2013. */
#define HIGH_ORDER 0.65
#define LOW_ORDER 0.35

/* The values of the metric `state`. */
enum state { STATE_SWARM, STATE_MILL, STATE_SCHOOL, STATE_MIXED };

struct metric {
    const char *name;
    const char *help;
    double (*measure)(const struct sample *sample);
    enum quantity quantity;
    int detail;               /* tells apart the metrics that share one `measure` */
    bool counts_only;         /* `measure` does not use the sample's slots */
    const char *const *words; /* if set, the value is a place in this list */
    const char *missing_when; /* if it can be missing even though some animal is alive */
};

extern const struct metric metrics[];
extern const int metric_count;
