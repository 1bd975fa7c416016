/* What can be wrong with a [step] as a whole, though each of its lines is right. */
#pragma once

#include "lesson/step.h"

/* The cause and its cure, or NULL. */
const char *step_fault(const struct step *step);
