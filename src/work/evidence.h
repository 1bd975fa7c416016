/* What running a hand-in's journals again has shown, in the steps of the teacher's lesson. */
#pragma once

#include "lesson/attempt.h"
#include "work/grade.h"

/* Start it as {.lesson = ...}. */
struct evidence {
    const struct lesson *lesson;
    bool reached[STEP_LIMIT];
    struct lines trials; /* those that a journal has in their right place and world */
    bool has_true_trials[STEP_LIMIT];
    char *best[STEP_LIMIT]; /* the best score that a journal has for its own design, or NULL */
    struct scene *best_scenes[STEP_LIMIT];
    bool has_true_best[STEP_LIMIT];
    bool has_outdated_trials;
    bool has_outdated_best;
    double effort;
    bool is_too_long;
};

/* Adds what an attempt has earned at the end of its replay. */
void evidence_add(struct evidence *evidence, const struct attempt *attempt);

/* Whether these marks have anything that no replay has shown yet. */
bool evidence_lacks(const struct evidence *evidence, const struct marks *claimed);

/* Runs the trials and the best rounds that count. Any that were made up are flagged, and taken out
 * of the work, so that they earn nothing. */
void evidence_rerun(struct evidence *evidence, struct grade *grade);

void evidence_free(struct evidence *evidence);
