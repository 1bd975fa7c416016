/* A round: one student's design, run on the seeds from 1 up. Everyone gets the same seeds, so that
 * scores can be compared and a new world is no way to a better one. */
#pragma once

#include "experiment/statistics.h"
#include "play/heat.h"

/* On one core, as run/cost.h estimates them. */
#define ROUND_SECONDS_LIMIT 120

struct round {
    struct scene scene; /* with the design, and the challenge that scores it */
    struct arena_entry entry;
    struct run_options run_options;
    struct heat heat;
    double *scores; /* one for each seed */
    int done;
    struct lines watched; /* the scene's `watch`, which tells a student what lay behind the score */
    double *watched_means;
};

/* NULL if the design breaks the challenge's limits, or would take too long. */
struct round *round_begin(const struct scene *scene, struct run_options run_options,
                          struct problem *problem);
void round_free(struct round *round);

/* One tick, or the start or the end of a heat. Returns about how many ticks are left; 0 at the end.
 */
int64_t round_advance(struct round *round);

/* Its mean is the score. That is NAN unless every seed gave a value, or a design could win by
 * leaving nothing to measure in its worst heats. */
struct summary round_summary(const struct round *round);

/* All of a round at once. NAN if it is refused, or has no score. */
double round_score(const struct scene *scene, struct problem *problem);
