/* The bench: an experiment on the open world, as it would start again with its present settings.
 * Its trials run a slice of time at a go, and neither keys nor the world wait for them. */
#pragma once

#include "sandbox/sandbox.h"

/* The experiment that this design would make, for the caller to free. NULL if it would be refused.
 */
struct experiment *bench_plan(const struct sandbox *sandbox, const struct design *design,
                              struct problem *problem);

/* ACTION_EXPERIMENT. */
bool bench_start(struct sandbox *sandbox, const struct design *design, struct problem *problem);

bool bench_has_work(const struct sandbox *sandbox);

/* Goes on with the trials for a part of one frame. In a lesson, the last one hands them in. */
void bench_work(struct sandbox *sandbox);

/* Brings back the trials that the student has finished in this step, if there are any. */
void bench_recall(struct sandbox *sandbox);
void bench_clear(struct bench *bench);
