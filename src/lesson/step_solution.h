/* The `solution` lines of a [step]. */
#pragma once

#include "lesson/step.h"

/* Adds the line to the step as a command. A change is also made in the setup, since the later steps
 * are read in the world that the solutions leave. */
bool step_read_solution(struct step *step, struct setup *setup, const char *bare,
                        struct problem *problem);
