/* Changing the open run, and keeping its twin at the same tick. These come after sandbox_permits.
 */
#pragma once

#include "sandbox/sandbox.h"

/* In a lesson the change goes through the attempt, and so into the journal. */
bool sandbox_change_run(struct sandbox *sandbox, int side, const struct action *action,
                        struct problem *problem);

/* Starts a job, since the ticks on the way may have to be replayed. */
bool sandbox_rewind(struct sandbox *sandbox, int64_t ticks, struct problem *problem);

/* One small part of that job. Returns the ticks that are left, and 0 once it has gone back. */
int64_t sandbox_advance_rewind(struct sandbox *sandbox, int64_t tick);

bool sandbox_toggle_twin(struct sandbox *sandbox);
bool sandbox_swap_twin(struct sandbox *sandbox, struct problem *problem);
