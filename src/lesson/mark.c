#include "lesson/mark.h"

#include "base/memory.h"
#include "lesson/question.h"
#include "lesson/score_line.h"
#include "lesson/trials.h"

static bool has_passed_round(const struct mark *mark, const struct step *step)
{
    return mark->best != NULL &&
           (isnan(step->challenge.pass) || score_line_mean(mark->best) >= step->challenge.pass);
}

enum phase mark_phase(const struct mark *mark, const struct step *step)
{
    if (step->ask[0] != '\0' && mark->answer == 0) {
        return PHASE_ANSWER;
    }
    if (step->wait > 0 && !mark->watched) {
        return PHASE_WATCH;
    }
    if (step->goal[0] != '\0' && !mark->reached) {
        return PHASE_GOAL;
    }
    if (step_has_rounds(step) && !has_passed_round(mark, step)) {
        return PHASE_ROUND;
    }
    if (step_is_experiment(step) && mark->hypothesis == NULL) {
        return PHASE_HYPOTHESIS;
    }
    if (step_is_experiment(step) && mark->trials == NULL) {
        return PHASE_TRIALS;
    }
    return step->write[0] != '\0' && mark->sentence == NULL ? PHASE_WRITE : PHASE_DONE;
}

bool mark_is_done(const struct mark *mark, const struct step *step)
{
    return mark->passed && mark_phase(mark, step) == PHASE_DONE;
}

/* The points go to the goal and the round, or without those to the trials. A question beside any of
 * them is only a prediction. */
int mark_score(const struct mark *mark, const struct step *step)
{
    if (step->goal[0] != '\0' || step_has_rounds(step)) {
        bool is_done = (step->goal[0] == '\0' || mark->reached) &&
                       (!step_has_rounds(step) || has_passed_round(mark, step));
        return is_done ? step->points : 0;
    }
    bool earned = step_is_experiment(step) ? mark->trials != NULL : question_is_right(step, mark);
    return earned ? step->points : 0;
}

bool mark_same_answer(const struct mark *a, const struct mark *b)
{
    return a->answer == b->answer && (a->answer != ANSWER_NUMBER || a->number == b->number);
}

/* The lower answer breaks a tie, so that the order of merging cannot matter. */
static bool answered_first(const struct mark *a, const struct mark *b)
{
    if (a->answer == 0 || b->answer == 0) {
        return a->answer > 0;
    }
    if (a->answered_at != b->answered_at) {
        return a->answered_at < b->answered_at;
    }
    return a->answer != b->answer ? a->answer < b->answer : a->number < b->number;
}

void mark_add(struct mark *mark, const struct mark *other)
{
    if (answered_first(other, mark)) {
        mark->answer = other->answer;
        mark->number = other->number;
        mark->answered_at = other->answered_at;
    }
    mark->hints = larger_int(mark->hints, other->hints);
    mark->watched |= other->watched;
    mark->reached |= other->reached;
    mark->passed |= other->passed;
    mark->sentence = mark->sentence != NULL ? mark->sentence : other->sentence;
    mark->hypothesis = mark->hypothesis != NULL ? mark->hypothesis : other->hypothesis;
    if (mark->trials == NULL ||
        (other->trials != NULL && trials_are_later(other->trials, mark->trials))) {
        mark->trials = other->trials;
    }
    if (other->best != NULL && score_line_is_better(other->best, mark->best)) {
        mark->best = other->best;
    }
    if (mark->recorded == NULL) {
        mark->recorded = other->recorded;
        mark->paired = other->paired;
    }
}

struct mark mark_copy(const struct mark *mark)
{
    struct mark copy = *mark;
    copy.sentence = string_copy_if_any(mark->sentence);
    copy.recorded = string_copy_if_any(mark->recorded);
    copy.paired = string_copy_if_any(mark->paired);
    copy.hypothesis = string_copy_if_any(mark->hypothesis);
    copy.trials = string_copy_if_any(mark->trials);
    copy.best = string_copy_if_any(mark->best);
    return copy;
}

void mark_free(struct mark *mark)
{
    free(mark->sentence);
    free(mark->recorded);
    free(mark->paired);
    free(mark->hypothesis);
    free(mark->trials);
    free(mark->best);
}

int marks_score(const struct marks *marks, const struct lesson *lesson)
{
    int score = 0;
    for (int i = 0; i < marks->count; i++) {
        score += mark_score(&marks->items[i], &lesson->steps[i]);
    }
    return score;
}

int marks_done(const struct marks *marks, const struct lesson *lesson)
{
    int done = 0;
    for (int i = 0; i < marks->count; i++) {
        done += mark_is_done(&marks->items[i], &lesson->steps[i]);
    }
    return done;
}

int marks_first_open(const struct marks *marks)
{
    int step = 0;
    while (step < marks->count && marks->items[step].passed) {
        step++;
    }
    return step;
}

int marks_passed(const struct mark *marks, int count)
{
    int passed = 0;
    for (int i = 0; i < count; i++) {
        passed += marks[i].passed;
    }
    return passed;
}

void marks_free(struct marks *marks)
{
    for (int i = 0; i < marks->count; i++) {
        mark_free(&marks->items[i]);
    }
    free(marks->items);
    *marks = (struct marks){0};
}
