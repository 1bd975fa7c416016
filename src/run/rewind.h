/* Going back in time. A run is a pure function of its scene and its log, so any past tick can be
 * had by replaying. Keyframes only make that quick: many for the last seconds, few for long ago. */
#pragma once

#include "run/run.h"

/* Goes back, and drops the changes made after that tick. The timeline stays. */
void run_rewind(struct run *run, int64_t tick);

/* Does a small part of the replaying that run_rewind would need, and leaves the world as it is.
 * Returns the ticks that are still to be replayed, or 0 once rewinding there will be quick. */
int64_t run_prepare_rewind(struct run *run, int64_t tick);

/* Shows `watch` each tick of the recent past, as far back as about `work` animal-ticks reach, and
 * not the present one. The run itself is left alone. */
void run_review(const struct run *run, int64_t ticks, int64_t work,
                void (*watch)(struct world *world, void *context), void *context);

/* Keeps the present as the start of all rewinding. */
void run_anchor(struct run *run);

/* Call it after each tick. It keeps a keyframe if one is due. */
void run_keep_keyframe(struct run *run);
void run_drop_keyframes(struct run *run, int kept);
