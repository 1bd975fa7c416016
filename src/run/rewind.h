/* Going back in time. A run is a pure function of its scene and its log, so any past tick can be
 * had by replaying. Keyframes only make that quick: many for the last seconds, few for long ago. */
#pragma once

#include "run/run.h"

/* Goes back, and drops the changes made after that tick. The timeline stays. */
void run_rewind(struct run *run, int64_t tick);

/* Does a small part of the replaying that run_rewind would need, and leaves the world as it is.
 * Returns the ticks that are still to be replayed, or 0 once rewinding there will be quick. */
int64_t run_prepare_rewind(struct run *run, int64_t tick);

/* A copy of the world at this tick or an earlier one, for the caller to free, and the way to take
 * it through the past a tick at a time. The run itself is left alone. */
struct keyframe run_review_from(const struct run *run, int64_t tick);
void run_review_step(const struct run *run, struct keyframe *past);

/* Keeps the present as the start of all rewinding. */
void run_anchor(struct run *run);

/* Call it after each tick. It keeps a keyframe if one is due. */
void run_keep_keyframe(struct run *run);
void run_drop_keyframes(struct run *run, int kept);
