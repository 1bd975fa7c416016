/* Marking a hand-in, by doing its journals again. */
#pragma once

#include "work/assessment.h"
#include "work/work.h"

/* From best to worst. */
enum verdict {
    VERDICT_OK,
    VERDICT_UNFINISHED,
    VERDICT_NOT_RERUN, /* replay could not confirm the score, which stands as it was recorded */
    VERDICT_FLAGGED,
    VERDICT_UNREADABLE,
};

enum { NOT_VERIFIED = -1 };

struct grade {
    char *path;
    struct work work;

    const char *lesson; /* its name in the teacher's copy, if there is one; borrowed */
    struct marks marks; /* in the steps of the version that it was made with */
    int score;
    int out_of;
    int verified; /* the points that replay confirmed, or NOT_VERIFIED */
    enum verdict verdict;
    struct text reasons;

    const struct assessments
        *assessments; /* the teacher's, for the folder that it is in; may be NULL */
    const struct assessment *assessed[STEP_LIMIT]; /* in the steps of `marks` */
    int unmarked;  /* answers that can earn points, and have not been given any */
    int outdated;  /* those that have changed since */
    int uncounted; /* those with points, in a step that now has no write_points */
    double worth;  /* the score, scaled down if the lesson is now out of less */
};

/* `lesson` is the teacher's copy, or NULL if there is none. The score includes the writing. */
void grade_mark(struct grade *grade, const struct lesson *lesson);

/* Takes ownership of the reason. */
void grade_flag(struct grade *grade, char *reason);

/* Flags each hand-in that has both the journal and the seed of another student. */
void grades_find_copies(struct grade *grades, int count);

/* NULL if the student has no hand-in of that lesson. */
const struct grade *grades_best(const struct grade *grades, int count, const char *user,
                                const char *lesson);

/* A student may have a file for each version of a lesson, and only the best one counts. */
bool grade_counts(const struct grade *grade, const struct grade *grades, int count);

/* The verdict and its reasons, for the caller to free. */
char *grade_status(const struct grade *grade);
int grade_hints(const struct grade *grade);
void grade_free(struct grade *grade);
