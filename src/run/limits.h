/* How large and how slow a world may be made by someone who shares the computer with others. */
#pragma once

#include "run/cost.h"

struct limits {
    int animals;
    int births;     /* the highest world.max_population */
    double seconds; /* as in struct cost */
};

extern const struct limits lesson_limits; /* in a kiosk too */
extern const struct limits guest_limits;  /* for a student who has the controls */
extern const struct limits replay_limits; /* wider, so that no honest journal meets them */

/* A world that is over a limit already can still be changed in any way that adds nothing. A refusal
 * for cost is a PROBLEM_OVER_LIMIT. */
bool limits_permit(const struct limits *limits, const struct setup *setup, const int *populations,
                   const struct action *action, struct problem *problem);
