/* How near a step is to being done, for its progress bar. It has no part in the judging. */
#pragma once

#include "lesson/attempt.h"

/* From 0 to 1. A goal of several parts is as far as the one that has come least far. */
double attempt_progress(const struct attempt *attempt);

/* The comparison with what is measured on its left, as in `speed > 2` for `2 < speed`. It borrows
 * from the original. */
struct comparison comparison_measured_first(const struct comparison *comparison);

/* Whether a comparison asks for something to last through its window, as `min(speed, 50) > 2` and
 * `change(catches, 50) <= 0` do. */
bool comparison_must_last(const struct comparison *comparison, struct world *world);

/* How many more ticks things have to stay as they are for it to hold; 0 if staying is no use. */
int comparison_ticks_to_hold(const struct comparison *comparison, struct world *world);
