/* What a student gets by holding an arrow key down: one control at an end of its range. */
#pragma once

#include "lesson/attempt.h"

/* Whether a student could type this command now: it is unlocked, and within every limit. */
bool attempt_may_change(const struct attempt *attempt, const char *command, struct action *action,
                        struct problem *problem);

/* For each numeric control of the step, the commands that take it as far down and as far up as its
 * range, the budget and the limits on cost allow. */
struct lines attempt_extremes(const struct attempt *attempt);
