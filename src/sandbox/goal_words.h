/* What a lesson's goal still needs, in plain sentences. */
#pragma once

#include "lesson/attempt.h"

/* The lesson's own sentence, or else one about the first part of the goal that is not met yet. That
 * is empty where it would give a hidden rule away. The caller frees it. */
char *goal_in_words(const struct attempt *attempt);

/* What the screen calls the metric or the setting in a term. */
const char *term_label(const struct term *term, const struct attempt *attempt);
