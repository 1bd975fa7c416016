/* An experiment: a design made into a sweep, and held to the work that one student may order. */
#pragma once

#include "experiment/design.h"
#include "experiment/trial.h"

#define EXPERIMENT_TRIAL_LIMIT 500
#define EXPERIMENT_SECONDS_LIMIT 60 /* on one core, as run/cost.h estimates them */

struct experiment {
    struct design design;
    struct lines changes; /* that were made to the scene first */
    struct sweep sweep;   /* its only metric is the design's measure */
    const char *measure;  /* the list of one that the sweep's request borrows */
    double work;          /* as a share of the limit, if no animals are born */
    bool caps_births;     /* lower than the scene would */

    int done;            /* trials, in the order of experiment_run_at */
    struct trial trial;  /* the one that is under way */
    double work_done;    /* by how many animals there really were, and how crowded */
    double work_allowed; /* 1 is the limit */
};

/* NULL if the design does not suit the scene, or is over a limit. `changes` may be NULL. */
struct experiment *experiment_make(const struct scene *scene, const struct lines *changes,
                                   const struct design *design, struct problem *problem);
void experiment_free(struct experiment *experiment);

/* Every value gets its first trial before any gets a second, so that the whole curve shows early.
 */
int experiment_run_at(const struct experiment *experiment, int place);

/* One tick, or the start or the end of a trial. False, with nothing done, once all trials have
 * ended or they have used up the work that is allowed. */
bool experiment_advance(struct experiment *experiment, struct run_options run_options);

/* The world at the end of one trial, as far as the allowed work goes. It lasts until the next call.
 */
struct world *experiment_rerun(struct experiment *experiment, int run);

static inline bool experiment_is_done(const struct experiment *experiment)
{
    return experiment->done == experiment->sweep.run_count;
}

/* Takes fewer values, repeats and ticks until the experiment would be over in a few seconds, or as
 * near to that as still makes sense. */
void experiment_shorten(const struct scene *scene, struct design *design);

/* Whether the values of one of the design's settings have to be whole numbers. */
bool experiment_needs_whole(const struct setup *setup, const struct varied_setting *varied);
