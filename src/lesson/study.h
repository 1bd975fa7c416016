/* One student working through one lesson.
 *
 * All that happens goes through study_act and study_tick, and into the journal. So doing the
 * journal again gives the same study, which is how a lesson is resumed and how it is graded. */
#pragma once

#include "lesson/lesson.h"
#include "run/expression.h"
#include "run/run.h"

#define SENTENCE_LIMIT 500 /* bytes */

/* What a step is waiting for, in the order that it asks. */
enum phase { PHASE_ANSWER, PHASE_WATCH, PHASE_GOAL, PHASE_WRITE, PHASE_DONE };

/* What the student has achieved in a step. Going back or trying again takes none of it away. */
struct mark {
    int answer; /* the first, from 1; 0 for none yet */
    int hints;
    bool watched;
    bool reached;
    bool passed; /* gone past, whether done or skipped */
    char *sentence;
    char *recorded;
};

enum act_kind {
    ACT_RUN,
    ACT_DO,
    ACT_ANSWER,
    ACT_HINT,
    ACT_WRITE,
    ACT_NEXT,
    ACT_SKIP,
    ACT_BACK,
    ACT_RETRY,
    ACT_RESEED,
    ACT_AGAIN
};
extern const char *const act_names[];

struct act {
    enum act_kind kind;
    int64_t number; /* ticks for ACT_RUN, the choice for ACT_ANSWER */
    char *text;     /* the command for ACT_DO, the sentence for ACT_WRITE */
};

struct student {
    const char *user;
    const char *name;
    int64_t seed;
};

struct study {
    const struct lesson *lesson;
    char *user;
    char *name;
    int64_t seed;
    struct run_options run_options;

    struct act *journal;
    int act_count;
    struct mark *marks;
    bool is_carried; /* has marks from another version, which the journal would not earn again */
    int step;
    bool finished;

    struct run *run;
    struct run **starts; /* the world as each step found it */
    int reseeds;
    int64_t start_tick; /* rewinding stops here */
    int64_t watched_ticks;
    struct expression goal;
    struct expression record;
    struct expression claim;
    bool went_otherwise; /* the watch ended, and not as the claim says */
    double *goal_starts; /* where each comparison's left side began, for the progress bar */
};

int64_t seed_of_user(const char *user);

/* The lesson has to outlive the study. */
struct study *study_begin(const struct lesson *lesson, struct student student,
                          struct run_options run_options);
void study_free(struct study *study);

/* Does it and journals it, or says why not. The text is copied. */
bool study_act(struct study *study, struct act act, struct problem *problem);

/* One tick of the world, and the judging of it. */
void study_tick(struct study *study);

/* Goes to a step without doing the ones before. For a journal that can no longer be re-run. */
void study_jump(struct study *study, int step);

/* ---- Where the student stands, in standing.c ---- */

const struct step *study_step(const struct study *study);
enum phase study_phase(const struct study *study);

/* Whether the step's controls cover this setting, or name this command (remove, drop). */
bool study_unlocks(const struct study *study, const struct target *target);
bool study_allows(const struct study *study, const char *verb);

/* Whether it is right so far, and only has to stay so until its window is full. */
bool comparison_is_on_course(const struct comparison *comparison, struct world *world);

/* From 0 to 1, for the watch or the goal. */
double study_progress(const struct study *study);

int mark_score(const struct step *step, const struct mark *mark);
