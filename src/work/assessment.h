/* A teacher's points and comments for written answers.
 *
 * They are kept apart from the hand-ins, which students write. Each names its student, its lesson
 * and its step, and no file, so it still holds when a newer hand-in comes. */
#pragma once

#include "work/work.h"

enum { NO_POINTS = -1 };

struct assessment {
    char *lesson;
    char *user;
    struct step_place step;
    char *question;
    char *answer; /* as it was when it was marked */
    int points;   /* or NO_POINTS */
    int out_of;
    struct lines comments;
    int64_t time; /* milliseconds since 1970 */
};

/* Start it as {0}. */
struct assessments {
    struct assessment *items;
    int count;
};

void assessments_free(struct assessments *all);

/* The assessment of one step of this work, or NULL. The step is counted in `outline`. `all` and
 * the work's `lesson` may be NULL. */
struct assessment *assessments_find(const struct assessments *all, const struct work *work,
                                    const struct lesson *lesson, const struct outline *outline,
                                    int step);

/* Finds or adds it, in this version of the lesson. Points that it has stay with the answer that
 * they were given for. */
struct assessment *assessments_take_up(struct assessments *all, const struct work *work,
                                       const struct lesson *lesson, int step, const char *answer);

void assessment_give(struct assessment *assessment, const char *answer, int points, int out_of);

enum assessment_state {
    ASSESSMENT_NOT_NEEDED, /* there is no answer, or it can earn no points */
    ASSESSMENT_DUE,
    ASSESSMENT_OUTDATED, /* it still counts, but the answer or its `write_points` have changed */
    ASSESSMENT_DONE,
};

/* `assessment` and `answer` may be NULL. */
enum assessment_state assessment_state(const struct assessment *assessment, const char *answer,
                                       int write_points);

/* What it adds to the score. It may be NULL. */
int assessment_points(const struct assessment *assessment, int write_points);

/* "2 of 3 points. Say why." The caller frees it. */
char *assessment_in_words(const struct assessment *assessment);
