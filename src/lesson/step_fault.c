#include "lesson/step_fault.h"

#include "lesson/question.h"

static const char *key_without_partner(const struct step *step)
{
    if (step->goal[0] == '\0' && (step->goal_text[0] != '\0' || step->lost[0] != '\0')) {
        return "`goal_text` and `lost` are about a goal; add `goal = ...`";
    }
    if (step->lost[0] == '\0' && step->lost_text[0] != '\0') {
        return "nothing says when to show `lost_text`; add `lost = ...`";
    }
    if (step->wait == 0 && step->until[0] != '\0') {
        return "`until` ends a watch early; add `wait = ...` for the longest that it may last";
    }
    if (step->write_points > 0 && step->write[0] == '\0') {
        return "nothing is written here to earn `write_points`; add `write = ...`";
    }
    return NULL;
}

const char *step_fault(const struct step *step)
{
    if (question_fault(step) != NULL) {
        return question_fault(step);
    }
    if (key_without_partner(step) != NULL) {
        return key_without_partner(step);
    }
    if (step->points > 0 && step->goal[0] == '\0' && step->answer == 0 &&
        !step_is_experiment(step) && !step_has_rounds(step)) {
        return step->write[0] != '\0' && step->ask[0] == '\0'
                   ? "nothing here can earn points by itself; a written answer takes `write_points`"
                   : "nothing here can earn points; add an `answer` or a `goal`, or write points = "
                     "0";
    }
    if (challenge_is_driven(&step->challenge)) {
        return "a lesson judges driving by a `goal`; take `score` or `drive` out";
    }
    if (step_has_rounds(step) && step->hides_rules) {
        return "a round shows its design; take `hide` or `score` out";
    }
    if (step->ask[0] == '\0' && step->say[0] == '\0' && step->task[0] == '\0' &&
        step->write[0] == '\0') {
        return "the step says nothing; add `say = ...`";
    }
    return NULL;
}
