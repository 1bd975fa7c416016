/* One animal, and why it turns. */
#pragma once

#include "sandbox/readout.h"
#include "sim/explain.h"

struct pull {
    const char *label;
    int rule;
    vec3s force;
};

/* Start it as {0}. */
struct inspection {
    uint32_t id; /* 0 if no such animal lives */
    struct explanation explanation;
    uint32_t *seen; /* the ids of those that it sees, in order */
    int seen_count;

    struct pull pulls[RULE_LIMIT]; /* of the rules that are on */
    int pull_count;
    const char *silencer; /* the rule that silences the others, or NULL */
    double energy;        /* NAN for an animal that burns none */
    struct rows life;     /* its age, and its parents */
    struct rows traits;
};

struct inspection inspection_make(struct world *world, uint32_t id);
void inspection_free(struct inspection *inspection);
