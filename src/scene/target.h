/* A target is a setting as a user names it: `world.edges`, `sardine.max_speed`, `cohesion.weight`.
 * Files, flags, lessons, the prompt and the arrow keys all find and change settings through
 * targets. */
#pragma once

#include "sim/own/definition.h"
#include "sim/setup.h"

enum { EVERY_SPECIES = -1 };

enum scope {
    SCOPE_WORLD,
    SCOPE_WALL,
    SCOPE_ROCK,
    SCOPE_SPECIES,
    SCOPE_SWITCH,
    SCOPE_WEIGHT,
    SCOPE_RULE,
    SCOPE_DEFINITION /* the text of an own rule, named `rule NAME` */
};

struct target {
    enum scope scope;
    const struct setting *row;
    int owner; /* a species, EVERY_SPECIES or a rock */
    int rule;  /* from SCOPE_SWITCH on, for a rule that is written in C */

    /* An own rule and its settings can come and go while a target is kept, so they are known by
     * their names. `row` is then only the pattern that the real row is made from. */
    char own_rule[OWN_NAME_ROOM];
    char own_setting[OWN_NAME_ROOM];
};

extern const struct setting switch_row;
extern const struct setting weight_row;

/* For SCOPE_SWITCH or SCOPE_WEIGHT. */
struct target target_of_rule(const struct setup *setup, enum scope scope, int owner, int rule);

struct target target_of_rule_setting(const struct setup *setup, int owner, int rule, int row);

/* The place of its rule, or -1 if this setup lacks the rule or its setting. */
int target_rule(const struct setup *setup, const struct target *target);

/* Its row with the default, the step and the help that it has in this setup. */
const struct setting *target_row(const struct setup *setup, const struct target *target);

bool target_find(const struct setup *setup, const char *name, struct target *target,
                 struct problem *problem);

/* Quicker than target_find where the answer is no. */
bool target_exists(const struct setup *setup, const char *name);

/* As target_find, but quick when there is none, since it looks for no advice to give. */
bool target_try(const struct setup *setup, const char *name, struct target *target);

/* Finds a name inside a section: target->scope and target->owner say which. */
bool target_find_inside(const struct setup *setup, const char *name, struct target *target,
                        struct problem *problem);

/* Changes nothing if the value is bad or the change would reach no species. */
bool target_set(struct setup *setup, const struct target *target, const char *value,
                struct problem *problem);

/* The address of the value; for several species, that of the first. NULL if the target applies to
 * no species. */
const void *target_place(const struct setup *setup, const struct target *target);

bool target_reaches(const struct setup *setup, const struct target *target, int species);

/* Whether the species that the target applies to have different values. */
bool target_is_mixed(const struct setup *setup, const struct target *target);

/* The caller frees these. The short name leaves out the owner, as inside a section. */
char *target_value(const struct setup *setup, const struct target *target);
char *target_name(const struct setup *setup, const struct target *target);
char *target_short_name(const struct setup *setup, const struct target *target);

const char *target_help(const struct setup *setup, const struct target *target);

/* Whether it is part of how a species or a rock looks. */
bool target_is_only_for_show(const struct target *target);

/* Whether the two differ at most in their owners. */
bool target_is_same_setting(const struct target *a, const struct target *b);

/* Whether `wide` includes `narrow`, as `cohesion.weight` includes `sardine.cohesion.weight`. */
bool target_covers(const struct target *wide, const struct target *narrow);

/* ---- Lists of targets, for the caller to free ---- */

struct targets {
    struct target *items;
    int count;
};

/* Adds the targets of one owner. SCOPE_SPECIES includes the rules that the species has, or with
 * `all_rules` every rule. */
void targets_add(struct targets *targets, const struct setup *setup, enum scope scope, int owner,
                 bool all_rules);

/* Adds one rule's switch, weight and settings. */
void targets_add_rule(struct targets *targets, const struct setup *setup, int owner, int rule);

/* One target for each value in the setup. */
struct targets targets_of_setup(const struct setup *setup);

/* Every name that can be typed, for completion and for "did you mean". */
struct targets targets_named(const struct setup *setup);

/* Whether it is a species' name on screen. */
bool target_is_label(const struct target *target);
