/* One run of a sweep, a tick at a time. The command line and the screen both get their numbers from
 * here. Several threads may each do a trial of one sweep. */
#pragma once

#include "experiment/sweep.h"

struct trial {
    int number;
    struct run *run; /* NULL once it has ended */
    struct readings readings;
    int64_t last_tick;
};

void trial_begin(struct trial *trial, const struct sweep *sweep, int number,
                 struct run_options run_options);

/* One tick. False, with no tick, once the run is over. */
bool trial_advance(struct trial *trial);

/* Frees the trial, and returns what it has measured. Expectations that fail go into the report. */
struct sweep_result trial_end(struct trial *trial, struct report *failures);

/* For a trial that is given up. It does nothing to one that has ended. */
void trial_free(struct trial *trial);

/* All of a trial at once. */
struct sweep_result trial_run(const struct sweep *sweep, int number, struct run_options run_options,
                              struct report *failures);
