/* A target is a setting as a user names it: `world.edges`, `sardine.max_speed`, `cohesion.weight`.
 * Files, flags, lessons, the prompt and the arrow keys all find and change settings through
 * targets. */
#pragma once

#include "sim/setup.h"

enum { EVERY_SPECIES = -1 };

enum scope {
    SCOPE_WORLD,
    SCOPE_WALL,
    SCOPE_ROCK,
    SCOPE_SPECIES,
    SCOPE_SWITCH,
    SCOPE_WEIGHT,
    SCOPE_RULE
};

struct target {
    enum scope scope;
    const struct setting *row;
    int owner; /* a species, EVERY_SPECIES or a rock */
    int rule;  /* from SCOPE_SWITCH on */
};

extern const struct setting switch_row;
extern const struct setting weight_row;

bool target_find(const struct setup *setup, const char *name, struct target *target,
                 struct problem *problem);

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

/* One target for each value in the setup. */
struct targets targets_of_setup(const struct setup *setup);

/* Every name that can be typed, for completion and for "did you mean". */
struct targets targets_named(const struct setup *setup);
