/* What the present step of a lesson lets the student change. */
#pragma once

#include "lesson/attempt.h"

/* Whether the step's locks allow it. Ask this before attempt_apply. */
bool attempt_permits(const struct attempt *attempt, const struct action *action,
                     struct problem *problem);
bool attempt_unlocks(const struct attempt *attempt, const struct target *target);

/* The set of species that may have a rule which the student writes in this step. */
uint64_t attempt_species_for_rule(const struct attempt *attempt, const char *rule);
