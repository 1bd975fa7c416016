/* What the names in a rule's formulas stand for. */
#pragma once

#include "sim/own/own_rule.h"

struct rule_names {
    struct dialect dialect;
    const struct setup *setup;
    const struct own_rule *own;
    int place;       /* of the rule */
    int known_lets;  /* a let can use only those above it */
    bool has_memory; /* a start cannot use any */
};

struct rule_names rule_names_of(const struct setup *setup, const struct own_rule *own, int place);

/* Finds RULE.NAME, and gives the node its type and, as its detail, its first column. */
bool memory_look_up(const struct setup *setup, const char *name, struct node *node);

/* Offers each RULE.NAME. */
void memory_offer_names(const struct setup *setup, struct guess *guess);

/* Finds `true`, `false` and their like. */
bool truth_look_up(const char *name, struct node *node);
