/* A change is the text KEY=VALUE. */
#pragma once

#include "base/lines.h"
#include "scene/target.h"

/* Finds the target, and points *value at the value within `change`. */
bool change_split(const struct setup *setup, const char *change, struct target *target,
                  const char **value, struct problem *problem);

/* Makes the change, or none if it is bad or the settings would no longer fit together. */
bool change_make(struct setup *setup, const struct target *target, const char *value,
                 struct problem *problem);

/* Splits it, and makes it. */
bool change_apply(struct setup *setup, const char *change, struct target *target,
                  struct problem *problem);

/* The change that sets the target to what it is now, in the one spelling. The caller frees it. */
char *change_spell(const struct setup *setup, const struct target *target);

/* Who gets a rule that is written with no species in mind: those that have it, or else all. */
uint64_t change_species_for_rule(const struct setup *setup, const char *rule);

/* The change that switches a rule for one species, for the caller to free; NULL if none is needed.
 * The rule has to be there. */
char *change_to_switch(const struct setup *setup, const char *rule, int species, bool on);

/* What makes the one setup into the other. Both have the same species and rocks. A rule's switch
 * comes before its settings, and gives the rule. */
struct lines changes_between(const struct setup *earlier, const struct setup *now);

/* The same without the wall and the looks, which change no result. */
struct lines changes_that_count(const struct setup *earlier, const struct setup *now);

/* Makes them all. One may fit only after another, as a lower max_speed needs a lower min_speed, so
 * the list is put into the order that worked. */
bool changes_apply(struct setup *setup, struct lines *changes, struct problem *problem);
