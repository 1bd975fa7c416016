/* The moves that take a student back to where they were.
 *
 * An attempt at this very version is simply done again. For a step that was done elsewhere, in
 * another version or another window, the student's own moves in that step are done again. So the
 * next step starts in the world that they left, and the new journal earns its own marks. */
#pragma once

#include "work/work.h"

/* The attempt that can be gone on with, or NULL. The work has to be summed up under this lesson. */
const struct attempt_record *resume_attempt(const struct work *work, const struct lesson *lesson);

/* Adds the moves with which the student went through a step, up to where they left it. */
void resume_add_step(struct journal *journal, const struct work *work, const struct lesson *lesson,
                     int step);
