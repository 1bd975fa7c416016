/* All that a user can do to a run, as a line of text: the orders of order.h, and
 *
 *     undo        restart        rewind TICKS */
#pragma once

#include "run/run.h"

/* Whether its first word is one of these. Other commands only change what is shown. */
bool command_changes_run(const char *command);

/* Does it, or changes nothing. Rewinding stops at the tick `earliest`. */
bool run_command(struct run *run, const char *command, int64_t earliest, struct problem *problem);
