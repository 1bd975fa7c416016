/* Proving a lesson: each goal stays unmet while the student does nothing, its solution meets it,
 * and each claim comes true. A strict proof adds that no goal is met by holding an arrow key down.
 * A score to pass is proved as a goal is. */
#pragma once

#include "lesson/attempt.h"

/* Plays the lesson with one seed. Reports the first step that fails, and returns whether none did.
 */
bool lesson_prove(const struct lesson *lesson, int64_t seed, bool is_strict, struct report *report);
