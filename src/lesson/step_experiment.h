/* The keys of a [step] that set up an experiment. Each takes the value without its comment. */
#pragma once

#include "lesson/step.h"

bool step_read_experiment(struct step *step, const struct setup *setup, char *list,
                          struct problem *problem);

/* Of the first setting that the step lists. */
bool step_read_values(struct step *step, const struct setup *setup, const char *typed,
                      struct problem *problem);

/* Gives an experiment the two questions that its file leaves out. Returns what is wrong with the
 * step as a whole, or NULL. */
const char *step_complete_experiment(struct step *step);
