/* A scene's own rules and metrics. A rulebook never changes once it is made, so copies of a setup
 * share one, and an edit makes a new one. */
#pragma once

#include <stdatomic.h>

#include "sim/own/own_metric.h"
#include "sim/own/own_rule.h"

struct rulebook {
    atomic_int users;
    int first_own; /* the place of its first rule among a setup's, after those written in C */
    struct own_rule *own_rules;
    int own_rule_count;
    struct own_metric *metrics;
    int metric_count;
};

/* These two take NULL, which is the rulebook of a scene that defines nothing. */
struct rulebook *rulebook_share(struct rulebook *rulebook);
void rulebook_release(struct rulebook *rulebook);

/* What becomes of a species' value when the default of a setting changes. */
enum new_default {
    DEFAULT_REPLACES_ALL,     /* as someone who has just typed it expects */
    DEFAULT_REPLACES_DEFAULT, /* a value that a file gave to one species stays */
};

/* Fits the use of an old rule to its new text. A setting keeps its value by its name, wherever its
 * line has moved to. */
void rule_use_carry(struct rule_use *use, const struct rule *old, const struct rule *rule,
                    enum new_default new_default);

/* Adds the definitions, or replaces those of the same names. A rule keeps its place, and is never
 * removed. Mistakes are kept in the rulebook, where setup_fits finds them. */
void setup_define(struct setup *setup, const struct definition *definitions, int count,
                  enum new_default new_default);

/* Whether a new definition could have this name, when `pending` more of its kind come before it. */
bool setup_can_define(const struct setup *setup, enum definition_kind kind, const char *name,
                      int pending, struct problem *problem);

/* setup_define for one rule that someone has just typed, if its name and its length will do. */
bool setup_define_rule(struct setup *setup, const char *name, char *text, struct problem *problem);

/* setup_check, for just after this rule was defined. A mistake in the rule itself has a place, and
 * comes before any that it causes elsewhere. */
bool setup_check_rule(const struct setup *setup, const char *name, struct problem *problem);

/* Counts from 0 through the rules and then the metrics. NULL past the last. */
const struct definition *setup_definition_at(const struct setup *setup, int place);

/* NULL if there is none. */
const struct definition *setup_find_definition(const struct setup *setup, enum definition_kind kind,
                                               const char *name);
/* Empty for a rule that is not there. */
const char *setup_rule_text(const struct setup *setup, const char *name);

/* NULL if it has none. */
const struct problem *definition_mistake(const struct setup *setup,
                                         const struct definition *definition);
