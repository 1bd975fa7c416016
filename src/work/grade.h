/* Marking a hand-in, by doing its journals again. */
#pragma once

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
};

/* `lesson` is the teacher's copy, or NULL if there is none. */
void grade_mark(struct grade *grade, const struct lesson *lesson);

/* Takes ownership of the reason. */
void grade_flag(struct grade *grade, char *reason);

/* Flags each hand-in that has both the journal and the seed of another student. */
void grades_find_copies(struct grade *grades, int count);

/* The verdict and its reasons, for the caller to free. */
char *grade_status(const struct grade *grade);
int grade_hints(const struct grade *grade);
void grade_free(struct grade *grade);
