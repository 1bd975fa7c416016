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
    int detail; /* the row's, or the trait */
};

struct metric {
    const char *name;
    const char *help;
    double (*measure)(const struct sample *sample);
    int detail;
    bool counts_only;         /* it needs no list of animals */
    const char *const *words; /* if set, the value is a place in this list */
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
double metric_ref_read(const struct metric_ref *ref, struct world *world);
void metric_ref_write_name(const struct metric_ref *ref, const struct setup *setup,
                           struct text *text);
bool metric_ref_equal(const struct metric_ref *a, const struct metric_ref *b);

/* For a name that the program itself supplies, over every species. */
double metric_read(struct world *world, const char *name);

/* ---- The measures that search with the index, in metric_space.c ---- */

double measure_spacing(const struct sample *sample);
double measure_spacing_cv(const struct sample *sample);
double measure_groups(const struct sample *sample);
double measure_checks(const struct sample *sample);
double measure_predator_distance(const struct sample *sample);
double measure_in_view(const struct sample *sample);
