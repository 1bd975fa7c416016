/* What a step's `record` notes for the class to pool. */
#pragma once

#include "lesson/attempt.h"

/* Notes the present value in the step's mark, unless it has one. A pair is noted whole or not at
 * all. */
void recording_take(struct attempt *attempt);
