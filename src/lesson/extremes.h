/* What a student gets by holding an arrow key down: one control at an end of its range. */
#pragma once

#include "lesson/attempt.h"

/* For each numeric control of the step, the commands that take it as far down and as far up as its
 * range, the budget and the limits on cost allow. */
struct lines attempt_extremes(const struct attempt *attempt);
