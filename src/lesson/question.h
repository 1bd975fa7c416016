/* A step's question, which takes a choice or a number for an answer. */
#pragma once

#include "lesson/mark.h"

static inline bool question_takes_number(const struct step *step)
{
    return step->answer == ANSWER_NUMBER;
}

/* The keys `answer` and `tolerance`. They are read in this order, after the choices. */
bool question_read_answer(struct step *step, const char *typed, struct problem *problem);
bool question_read_tolerance(struct step *step, const char *typed, struct problem *problem);

/* What is wrong with the question as a whole, or NULL. */
const char *question_fault(const struct step *step);

/* False also where no answer is the right one. */
bool question_is_right(const struct step *step, const struct mark *mark);

/* The student's answer and the right one, in words. Each is NULL if there is none, and otherwise
 * the caller frees it. */
char *question_given_answer(const struct step *step, const struct mark *mark);
char *question_right_answer(const struct step *step);
