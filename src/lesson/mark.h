/* What a student has achieved in a step. Going back or trying again takes none of it away. */
#pragma once

#include "lesson/lesson.h"

struct mark {
    int answer;          /* the first: a choice from 1, or ANSWER_NUMBER; 0 for none yet */
    double number;       /* with ANSWER_NUMBER */
    int64_t answered_at; /* milliseconds since 1970; 0 if that was not noted */
    int hints;
    bool watched;
    bool reached;
    bool passed;    /* gone past, whether done or skipped */
    char *sentence; /* these texts may be NULL */
    char *recorded;
    char *paired; /* the second of a recorded pair */
    char *hypothesis;
    char *trials; /* the last experiment that was finished, as lesson/trials.h spells it */
    char *best;   /* the round with the highest score, as lesson/score_line.h spells it */
};

/* One for each step of a lesson. They own their texts. */
struct marks {
    struct mark *items;
    int count;
};

/* What a step is waiting for, in the order that it asks. */
enum phase {
    PHASE_ANSWER,
    PHASE_WATCH,
    PHASE_GOAL,
    PHASE_ROUND,
    PHASE_HYPOTHESIS,
    PHASE_TRIALS,
    PHASE_WRITE,
    PHASE_DONE
};

enum phase mark_phase(const struct mark *mark, const struct step *step);

/* Whether the student has gone past the step with nothing left undone. */
bool mark_is_done(const struct mark *mark, const struct step *step);

int mark_score(const struct mark *mark, const struct step *step);

bool mark_same_answer(const struct mark *a, const struct mark *b);

/* Adds a mark from another attempt. The earlier answer, the later trials and the better score
 * count, and all that was achieved stays. A text that `mark` lacks is borrowed. */
void mark_add(struct mark *mark, const struct mark *other);

struct mark mark_copy(const struct mark *mark);
void mark_free(struct mark *mark);

int marks_score(const struct marks *marks, const struct lesson *lesson);
int marks_done(const struct marks *marks, const struct lesson *lesson);

/* The first step that the student has not gone past, or the count if there is none. */
int marks_first_open(const struct marks *marks);

int marks_passed(const struct mark *marks, int count);
void marks_free(struct marks *marks);
