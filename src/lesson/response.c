#include "lesson/response.h"

#include <string.h>

#include "base/number.h"
#include "lesson/question.h"
#include "lesson/score_line.h"
#include "lesson/trials.h"
#include "play/limits.h"

static bool take_hint(struct attempt *attempt, struct problem *problem)
{
    struct mark *mark = attempt_own_mark(attempt);
    if (mark->hints >= attempt_step(attempt)->hints.count) {
        return FAIL(problem, "there is no %shint for this step", mark->hints > 0 ? "further " : "");
    }
    mark->hints++;
    return true;
}

static bool take_answer(struct attempt *attempt, int64_t choice, struct problem *problem)
{
    int count = attempt_step(attempt)->choices.count;
    if (attempt_own_phase(attempt) != PHASE_ANSWER || count == 0) {
        return FAIL(problem, "this step does not ask for that");
    }
    if (choice < 1 || choice > count) {
        return FAIL(problem, "there is no such choice; pick one from 1 to %d", count);
    }
    attempt_own_mark(attempt)->answer = (int)choice;
    return true;
}

static bool take_number(struct attempt *attempt, const char *typed, struct problem *problem)
{
    if (attempt_own_phase(attempt) != PHASE_ANSWER ||
        !question_takes_number(attempt_step(attempt))) {
        return FAIL(problem, "this step does not ask for that");
    }
    double number = 0;
    if (!number_read(typed, &number, problem)) {
        return false;
    }
    attempt_own_mark(attempt)->answer = ANSWER_NUMBER;
    attempt_own_mark(attempt)->number = number;
    return true;
}

/* Where the text of that action is kept, or NULL if the step does not take one now. */
static char **place_of_sentence(struct attempt *attempt, enum action_kind kind)
{
    const struct step *step = attempt_step(attempt);
    struct mark *mark = attempt_own_mark(attempt);
    if (kind == ACTION_HYPOTHESIS) {
        bool is_due = step_is_experiment(step) && mark->hypothesis == NULL && mark->trials == NULL;
        return is_due ? &mark->hypothesis : NULL;
    }
    if (step->write[0] == '\0') {
        return NULL;
    }
    return kind == ACTION_DRAFT ? &attempt->drafts[attempt->record.step] : &mark->sentence;
}

static bool take_sentence(struct attempt *attempt, const struct action *action,
                          struct problem *problem)
{
    char **place = place_of_sentence(attempt, action->kind);
    if (place == NULL || (action->text[0] == '\0' && action->kind != ACTION_DRAFT)) {
        return FAIL(problem, "this step does not ask for that");
    }
    if (strlen(action->text) > SENTENCE_LIMIT) {
        return FAIL(problem, "that is too long; keep to %d bytes", SENTENCE_LIMIT);
    }
    string_replace(place, action->text);
    /* The box opens with the draft, and a hypothesis's draft is no start for a conclusion. */
    if (action->kind != ACTION_DRAFT) {
        string_replace(&attempt->drafts[attempt->record.step], "");
    }
    return true;
}

/* Their results are taken on trust, so that resuming is quick. Grading runs them again. */
static bool take_trials(struct attempt *attempt, const char *line, struct problem *problem)
{
    if (!step_is_experiment(attempt_step(attempt))) {
        return FAIL(problem, "this step does not ask for that");
    }
    if (!trials_belong_to(attempt->lesson, attempt->record.step, attempt->run, line, problem)) {
        return false;
    }
    string_replace(&attempt_own_mark(attempt)->trials, line);
    return true;
}

/* A score is taken on trust as well. Grading runs the best one again. */
static bool take_score(struct attempt *attempt, const char *line, struct problem *problem)
{
    if (!step_has_rounds(attempt_step(attempt)) || isnan(score_line_mean(line))) {
        return FAIL(problem, "this step does not ask for that");
    }
    struct mark *mark = attempt_own_mark(attempt);
    struct scene scene;
    attempt_round_scene(attempt, &scene);
    char *true_line = score_line_spell(&scene, score_line_mean(line));
    bool good = (string_equal(line, true_line) ||
                 FAIL(problem, "this score is of another design; run the round again")) &&
                challenge_allows_setup(&scene.challenge, &scene.setup, problem);
    if (good && score_line_is_better(line, mark->best)) {
        string_replace(&mark->best, line);
        scene_free(&attempt->best_scenes[attempt->record.step]);
        scene_copy(&attempt->best_scenes[attempt->record.step], &scene);
    }
    free(true_line);
    scene_free(&scene);
    return good;
}

bool response_take(struct attempt *attempt, const struct action *action, struct problem *problem)
{
    switch (action->kind) {
    case ACTION_ANSWER:
        return take_answer(attempt, action->number, problem);
    case ACTION_NUMBER:
        return take_number(attempt, action->text, problem);
    case ACTION_HINT:
        return take_hint(attempt, problem);
    case ACTION_TRIALS:
        return take_trials(attempt, action->text, problem);
    case ACTION_SCORE:
        return take_score(attempt, action->text, problem);
    default:
        return take_sentence(attempt, action, problem);
    }
}
