#include "rules/list.h"

/* `make RULES=mine.c` defines this as RULE(your_mine). */
#ifndef MORE_RULES
#define MORE_RULES
#endif

/* This is the order of the switches on screen. When two rules claim a tick, the earlier one
 * wins. */
#define ALL_RULES    \
    RULE(separation) \
    RULE(alignment)  \
    RULE(cohesion)   \
    RULE(zones)      \
    RULE(spring)     \
    RULE(pace)       \
    RULE(wander)     \
    RULE(walls)      \
    RULE(home)       \
    RULE(avoid)      \
    RULE(reflect)    \
    RULE(flee)       \
    RULE(chase)      \
    RULE(perch)      \
    RULE(forage)     \
    RULE(mate)       \
    RULE(divide)     \
    MORE_RULES

#define RULE(name) extern const struct rule name##_rule;
ALL_RULES
#undef RULE

#define RULE(name) &name##_rule,
const struct rule *const rule_list[] = {ALL_RULES NULL};

_Static_assert(sizeof rule_list <= (RULE_LIMIT - OWN_LIMIT + 1) * sizeof(void *), "too many rules");
