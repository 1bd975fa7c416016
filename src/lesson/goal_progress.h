/* How near a student is to the end of a watch or to a goal. */
#pragma once

#include "lesson/attempt.h"

/* From 0 to 1. */
double attempt_progress(const struct attempt *attempt);

/* Whether it is right so far, and only has to stay so until its window is full. */
bool comparison_is_on_course(const struct comparison *comparison, struct world *world);
