/* What one press of an arrow key makes of a value. */
#pragma once

#include "sandbox/sandbox.h"

/* The row's step, or one that suits the preset's own scale. */
double tuner_step(const struct sandbox *sandbox, const struct target *target);

/* The value `presses` steps on, for the caller to free. NULL if it has to be typed. */
char *tuner_stepped_value(const struct sandbox *sandbox, const struct target *target, int presses);
