/* Time in the sandbox: ticks at the chosen speed, and jobs a slice at a go. */
#pragma once

#include "sandbox/sandbox.h"

/* Whether time has to pass. While it does not, the program can sleep until a key comes. */
bool sandbox_is_moving(const struct sandbox *sandbox);

/* Goes on with the job, or runs the ticks that fall due in this time, as many as fit in it. True if
 * there is something new to see. */
bool sandbox_pass_time(struct sandbox *sandbox, double seconds);

void sandbox_tick(struct sandbox *sandbox);

/* Its first slice is done at once, so a short job is over when this returns. */
void sandbox_start_job(struct sandbox *sandbox, struct job job);

/* What was done so far stays. A rewind has changed nothing until it ends. */
void sandbox_stop_job(struct sandbox *sandbox);
