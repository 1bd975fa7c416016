/* The limits that a challenge puts on its controls: ranges, the budget, and the size of an entry's
 * formula and looks. */
#pragma once

#include "scene/challenge.h"

/* The least and the greatest value that the challenge allows. False if it gives no range. */
bool control_range(const struct challenge *challenge, const struct setup *setup,
                   const struct target *target, double *low, double *high);

/* Of a budget with several parts, or for several species, this is the one with the least left. */
struct spending {
    double spent;
    double allowed;
    double left;
    bool is_over;
};

/* For a challenge that has a budget. */
struct spending budget_spending(const struct challenge *challenge, const struct setup *setup);

/* What formula_cost is compared with. 0 for a rule that is not there. */
int formula_cost(const struct setup *setup, const char *rule);

/* Whether a look is one that an entry may have. */
bool is_entry_look(const struct challenge *challenge, const struct setup *setup,
                   const struct target *target);

bool entry_name_check(const struct setup *setup, int entrant, const char *name,
                      struct problem *problem);

/* Whether the value that this target has now is within its own limits. */
bool challenge_allows_value(const struct challenge *challenge, const struct setup *setup,
                            const struct target *target, struct problem *problem);

/* Whether this change, from `before` to `after`, keeps within the limits. A setup that is over its
 * budget already may be changed in any way that spends no more. */
bool challenge_allows_change(const struct challenge *challenge, const struct setup *before,
                             const struct setup *after, const struct target *target,
                             struct problem *problem);

/* Whether all the controls are within the limits. */
bool challenge_allows_setup(const struct challenge *challenge, const struct setup *setup,
                            struct problem *problem);
