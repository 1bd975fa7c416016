/* A rule that a scene writes in formulas. To the rest of the program it is a `struct rule` like any
 * other. */
#pragma once

#include "base/number.h"
#include "base/set.h"
#include "sim/own/definition.h"
#include "sim/rule.h"
#include "sim/setup.h"

#define OWN_SETTING_LIMIT 10
#define LET_LIMIT 32

/* The row of the radius. The rule's other settings follow it. */
enum { OWN_RADIUS };

struct own_setting {
    char name[OWN_NAME_ROOM];
    struct numeral initial;
    char *help;
};

struct let {
    char name[OWN_NAME_ROOM];
    struct formula formula;
};

struct own_memory {
    char name[OWN_NAME_ROOM];
    enum type type;
    int first; /* its place among the rule's numbers; a vector has three */
    struct formula start;
    struct formula next;
};

struct own_rule {
    struct rule rule; /* its names point into the fields below */
    struct definition definition;
    struct problem *mistake; /* the first, or NULL. A rule that has one cannot run. */
    char *about;
    char dice_purpose[WORD_ROOM]; /* its name, spelled so that capitals do not change its dice */

    struct own_setting settings[1 + OWN_SETTING_LIMIT];
    int setting_count;
    struct let lets[LET_LIMIT];
    int let_count;
    struct own_memory memories[RULE_MEMORY_LIMIT];
    int memory_count;
    char number_names[RULE_MEMORY_LIMIT][OWN_NAME_ROOM + 2];

    uint64_t sees; /* a set of species, or 0 for its own kind */
    struct formula when;
    struct formula force;
    struct formula claims;
    enum activity activity;

    /* What its formulas use. */
    bool has_sums;
    bool uses_age;
    unsigned subjects;      /* a bit for each */
    bool reads[RULE_LIMIT]; /* the memory of these rules */
    int node_count;
    int pair_nodes;      /* those that are worked out for each neighbor */
    int slow_pair_nodes; /* and of those, the ones that are worked out for one animal at a time */
};

/* The rows that an own rule's are made from. */
extern const struct setting own_radius_row;
extern const struct setting own_number_row;

/* The keys of a rule's lines. Those that end with a dot are followed by a name. */
struct key_help {
    const char *key;
    const char *help;
};

enum own_key {
    KEY_FORCE,
    KEY_WHEN,
    KEY_RADIUS,
    KEY_SEES,
    KEY_ABOUT,
    KEY_CLAIMS,
    KEY_ACTIVITY,
    KEY_SETTING,
    KEY_LET,
    KEY_MEMORY,
    KEY_START,
    KEY_UNKNOWN
};

extern const struct key_help own_rule_keys[KEY_UNKNOWN];

enum own_key own_key_of(const char *typed);

/* A rule is read in two passes, since its formulas may name the memory of a later rule. The first
 * pass finds its settings and its memory. `place` is its own among the setup's rules. */
void own_rule_declare(struct own_rule *own, const struct setup *setup, int place);
void own_rule_read(struct own_rule *own, const struct setup *setup, int place);
void own_rule_free(struct own_rule *own);

/* Its place among the memories, or -1. */
int own_rule_find_memory(const struct own_rule *own, const char *name);

/* NULL for a rule that is written in C. */
const struct own_rule *setup_own_rule(const struct setup *setup, int rule);

static inline bool own_rule_looks_for(const struct own_rule *own, enum subject subject)
{
    return (own->subjects >> subject & 1) != 0;
}

/* The species that its sums go over, for an animal of this one. */
static inline uint64_t own_rule_sees(const struct own_rule *own, int species)
{
    return own->sees != 0 ? own->sees : set_of(species);
}
