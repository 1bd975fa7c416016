/* One animal, and why it turns. */
#pragma once

#include "sandbox/readout.h"

struct pull {
    char rule[WORD_ROOM];
    vec3s force;
};

/* Start it as {0}. */
struct inspection {
    uint32_t id; /* 0 if no such animal lives */
    float speed;
    float range;    /* the longest radius of its rules that look at other animals */
    uint32_t *seen; /* the ids of those that it sees, in order */
    int seen_count;

    struct pull pulls[RULE_LIMIT]; /* of the rules that are on */
    int pull_count;
    vec3s sum;
    vec3s applied; /* what its body, the glass and rock leave of the sum */
    /* A rule that silences the others; the memory and the lets of own rules, as RULE.NAME; its
     * energy, age, parents and traits. */
    struct rows facts;
};

struct inspection inspection_make(struct world *world, uint32_t id);
void inspection_free(struct inspection *inspection);

/* The pull that does most to turn an animal with this heading, or -1 if it is hardly turning. */
int inspection_turning_pull(const struct inspection *inspection, vec3s heading);

struct strength {
    float own;    /* the strongest pull of one rule */
    float others; /* the strongest of any other */
};

/* Over a sample of the animals that have the rule. */
struct strength inspection_strength(struct world *world, int rule);
