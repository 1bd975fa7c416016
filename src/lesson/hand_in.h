/* A hand-in: who did which lesson, the results that they saw, and the journal that led there. The
 * progress that is kept between sittings is a hand-in too. docs/lessons.md has the format. */
#pragma once

#include "lesson/study.h"

#define HAND_IN_FORMAT 1
#define HAND_IN_ENDING ".handin"
#define HAND_IN_BYTES ((size_t)16 << 20)

/* A journal with more ticks than this is not re-run. At 1x that is days of watching. */
#define JOURNAL_TICK_LIMIT 5000000

/* What a step was like when the hand-in was made, as in struct step. */
struct heading {
    uint64_t fingerprint;
    char *words;
};

struct hand_in {
    char *lesson;
    char *user;
    char *name;
    int64_t seed;
    int model;
    uint64_t fingerprint;
    bool is_carried;
    int step; /* from 0 */
    bool finished;
    int score;
    int out_of;
    struct mark *marks;
    struct heading *headings; /* one for each mark */
    int mark_count;
    struct act *journal;
    int act_count;
};

void hand_in_write(const struct study *study, struct text *text);

/* The hand-in needs freeing either way. */
bool hand_in_read(struct hand_in *hand_in, const char *file, const struct text *bytes,
                  struct report *report);
bool hand_in_load(struct hand_in *hand_in, const char *path, struct report *report);
void hand_in_free(struct hand_in *hand_in);

int hand_in_steps_passed(const struct hand_in *hand_in);

/* For each step of the lesson the place of its mark, or -1 if the step is new or has changed. */
void hand_in_match(const struct hand_in *hand_in, const struct lesson *lesson,
                   int places[STEP_LIMIT]);

/* Whether it was made with this version of the lesson, give or take rewording. */
bool hand_in_fits(const struct hand_in *hand_in, const struct lesson *lesson);

bool hand_in_is_too_long(const struct hand_in *hand_in);

/* Whether its journal means under this lesson and this model what it meant when it was made. */
bool hand_in_can_rerun(const struct hand_in *hand_in, const struct lesson *lesson);

/* The same student's study, with nothing done yet. */
struct study *hand_in_begin(const struct hand_in *hand_in, const struct lesson *lesson,
                            struct run_options run_options);

/* Does the journal again. *faithful is false if it holds something that could not have happened. */
struct study *hand_in_rerun(const struct hand_in *hand_in, const struct lesson *lesson,
                            struct run_options run_options, bool *faithful);
