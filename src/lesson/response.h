/* What a student gives in during a step: an answer, a sentence, trials or a score. A hint is taken
 * here too, since it also changes only the step's mark. */
#pragma once

#include "lesson/attempt.h"

/* An action from ACTION_ANSWER to ACTION_SCORE. attempt_apply calls it. */
bool response_take(struct attempt *attempt, const struct action *action, struct problem *problem);
