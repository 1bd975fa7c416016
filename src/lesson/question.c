#include "lesson/question.h"

#include <math.h>

#include "base/number.h"

/* In binary, 0.4 is a little more than 0.1 away from 0.3. This share of the numbers is forgiven. */
#define ROUNDING 1e-12

bool question_read_answer(struct step *step, const char *typed, struct problem *problem)
{
    if (step->choices.count == 0) {
        step->answer = ANSWER_NUMBER;
        return number_read(typed, &step->number, problem);
    }
    int64_t choice = 0;
    bool good = number_read_whole(typed, 1, step->choices.count, &choice, problem);
    step->answer = (int)choice;
    return good;
}

bool question_read_tolerance(struct step *step, const char *typed, struct problem *problem)
{
    if (!question_takes_number(step)) {
        return FAIL(problem, "only a number has one; write `answer = NUMBER`, and no `choice`");
    }
    return number_read(typed, &step->tolerance, problem) &&
           (step->tolerance >= 0 ||
            FAIL(problem, "it is below 0; write how far off an answer may be, either way"));
}

const char *question_fault(const struct step *step)
{
    int choices = step->choices.count;
    if (step->ask[0] == '\0') {
        return choices > 0 || step->answer > 0
                   ? "the step has choices or an answer but no question; add `ask = ...`"
                   : NULL;
    }
    if (choices == 0 && !question_takes_number(step)) {
        return "a question needs from 2 to 9 choices, or a number for its answer; give each a line "
               "`choice = ...`, or write `answer = NUMBER`";
    }
    return choices == 1 || choices > CHOICE_LIMIT
               ? "a question needs from 2 to 9 choices; give each a line `choice = ...`"
               : NULL;
}

bool question_is_right(const struct step *step, const struct mark *mark)
{
    if (step->answer == 0 || mark->answer != step->answer) {
        return false;
    }
    double allowed = step->tolerance + ROUNDING * (fabs(step->number) + step->tolerance);
    return !question_takes_number(step) || fabs(mark->number - step->number) <= allowed;
}

static char *choice_words(const struct step *step, int choice)
{
    bool exists = choice >= 1 && choice <= step->choices.count;
    return exists ? string_copy(step->choices.items[choice - 1]) : NULL;
}

char *question_given_answer(const struct step *step, const struct mark *mark)
{
    return mark->answer == ANSWER_NUMBER ? string_copy(number_exact(mark->number).text)
                                         : choice_words(step, mark->answer);
}

char *question_right_answer(const struct step *step)
{
    if (!question_takes_number(step)) {
        return choice_words(step, step->answer);
    }
    struct text words = {0};
    text_add(&words, number_exact(step->number).text);
    if (step->tolerance > 0) {
        text_print(&words, ", give or take %s", number_exact(step->tolerance).text);
    }
    return text_take(&words);
}
