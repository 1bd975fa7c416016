/* One attempt at a lesson, while it is under way.
 *
 * All that happens goes through attempt_apply and attempt_tick, and into the journal. So doing the
 * journal again gives the same attempt, which is how a lesson is resumed and how it is graded. */
#pragma once

#include "lesson/attempt_record.h"
#include "run/run.h"
#include "scene/expression.h"

#define SENTENCE_LIMIT 2000 /* bytes */

/* An attempt is full at either limit, so that replaying it is quick and it can be sent whole. */
#define ATTEMPT_EFFORT_LIMIT 50e6 /* animals times ticks */
#define ATTEMPT_BYTE_LIMIT 500e3
#define ATTEMPT_IS_FULL \
    "This try is as long as can be checked. Press a to start the step afresh; your marks stay."

struct attempt {
    const struct lesson *lesson;
    struct attempt_record record;
    struct marks all; /* from all the student's attempts; empty until attempt_know */
    double effort;    /* animals times ticks, so far */
    double effort_limit;

    struct run_options run_options;
    struct run *run;
    struct run **starts;       /* the world as each step found it */
    char **drafts;             /* for each step, a sentence that is not given in yet; or NULL */
    struct scene *best_scenes; /* for each step with a best score, the scene that earned it */
    int reseeds;
    int64_t start_tick; /* rewinding stops here */
    int64_t watched_ticks;
    struct expression goal;
    struct expression recordings[2]; /* the second is for a pair */
    struct expression claim;
    struct expression lost;
    struct expression until;
    char *lost_words;    /* why the goal went out of reach in this run; NULL while it has not */
    bool lacks_names;    /* the student's rule lacks a setting that the step names */
    bool went_otherwise; /* the watch ended, and not as the claim says */
    double *goal_starts; /* where each comparison's left side began, for the progress bar */
};

int64_t seed_of_user(const char *user);

/* For a student whom no class has given a number. */
int student_number_of_user(const char *user);

/* The lesson has to outlive the attempt. */
struct attempt *attempt_begin(const struct lesson *lesson, int64_t seed, int student_number,
                              struct run_options run_options);
void attempt_free(struct attempt *attempt);

/* Takes ownership of the marks of all the student's attempts, so that nothing is asked twice. */
void attempt_know(struct attempt *attempt, struct marks all);

/* Makes a change to the run or a move in the lesson, and journals it; or says why not. */
bool attempt_apply(struct attempt *attempt, const struct action *action, struct problem *problem);

/* One tick of the world, and the judging of it. */
void attempt_tick(struct attempt *attempt);

const struct step *attempt_step(const struct attempt *attempt);
const char *attempt_draft(const struct attempt *attempt);
int64_t attempt_ticks_into_step(const struct attempt *attempt);

/* What the student has in a step, from any attempt. Its texts are borrowed. */
struct mark attempt_mark(const struct attempt *attempt, int step);

static inline bool attempt_is_lost(const struct attempt *attempt)
{
    return attempt->lost_words != NULL;
}

/* The first step that has something left to do, or -1. */
int attempt_first_undone(const struct attempt *attempt);

static inline bool attempt_is_done(const struct attempt *attempt)
{
    return attempt_first_undone(attempt) < 0;
}

/* The present step's mark in this attempt alone. */
static inline struct mark *attempt_own_mark(const struct attempt *attempt)
{
    return &attempt->record.marks[attempt->record.step];
}

/* A copy of the scene that a round would run now: as it is tuned, with the step's challenge. */
void attempt_round_scene(const struct attempt *attempt, struct scene *scene);

/* The phase that the student sees, and the one that this attempt's journal alone would give. They
 * differ in a step that was done in another attempt. */
enum phase attempt_phase(const struct attempt *attempt);
enum phase attempt_own_phase(const struct attempt *attempt);

double attempt_tick_effort(const struct attempt *attempt);

/* 1 when it is full. */
double attempt_share_used(const struct attempt *attempt);
