#include "lesson/proof.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/number.h"
#include "lesson/locks.h"
#include "lesson/question.h"
#include "lesson/trials.h"
#include "play/round.h"
#include "run/graph.h"
#include "run/limits.h"
#include "scene/change.h"

struct proof {
    struct attempt *attempt;
    struct problem problem;
};

static void perform(struct attempt *attempt, enum action_kind kind, int64_t number)
{
    attempt_apply(attempt, &(struct action){kind, .number = number}, &(struct problem){0});
}

static void run_while(struct proof *proof, enum phase phase, int ticks)
{
    for (int tick = 0; tick < ticks && attempt_phase(proof->attempt) == phase; tick++) {
        attempt_tick(proof->attempt);
    }
}

static void reach_the_goal_phase(struct proof *proof)
{
    struct attempt *attempt = proof->attempt;
    const struct step *step = attempt_step(attempt);
    if (attempt_phase(attempt) == PHASE_ANSWER) {
        struct numeral numeral = number_exact(step->number);
        struct action answer = {question_takes_number(step) ? ACTION_NUMBER : ACTION_ANSWER,
                                larger_int(step->answer, 1), .text = numeral.text};
        attempt_apply(attempt, &answer, &(struct problem){0});
    }
    run_while(proof, PHASE_WATCH, step->wait);
}

static bool blame(struct proof *proof, const struct expression *expression, const char *verdict)
{
    struct text seen = {0};
    expression_describe(expression, proof->attempt->run->world, &seen);
    problem_set(&proof->problem, "%s (%s)", verdict, text_string(&seen));
    text_free(&seen);
    return false;
}

static bool change(struct attempt *attempt, const char *command, struct problem *problem)
{
    const struct world *world = attempt->run->world;
    struct action action;
    if (!action_read(&world->setup, command, &action, problem)) {
        return false;
    }
    challenge_narrow(&attempt_step(attempt)->challenge, &world->setup, &action.target);
    return attempt_permits(attempt, &action, problem) &&
           limits_permit(&lesson_limits, &world->setup, world->populations, &action, problem) &&
           attempt_apply(attempt, &action, problem);
}

static bool do_solutions(struct proof *proof)
{
    struct attempt *attempt = proof->attempt;
    const struct step *step = attempt_step(attempt);
    if (step->solutions.count == 0) {
        return FAIL(&proof->problem, "the step has no solution to try; add `solution = ...`");
    }
    for (int i = 0; i < step->solutions.count; i++) {
        char *command = step->solutions.items[i];
        struct problem refusal;
        if (string_starts_with(command, "step ")) {
            run_while(proof, PHASE_GOAL,
                      (int)fmin(strtod(command + sizeof "step", NULL), step->within));
        } else if (action_is_spelled(command) && !change(attempt, command, &refusal)) {
            return FAIL(&proof->problem, "the solution '%s' is refused: %s", command, refusal.text);
        }
    }
    return true;
}

static bool solve(struct proof *proof)
{
    struct attempt *attempt = proof->attempt;
    if (!do_solutions(proof)) {
        return false;
    }
    run_while(proof, PHASE_GOAL, attempt_step(attempt)->within);
    return attempt_phase(attempt) > PHASE_GOAL ||
           blame(proof, &attempt->goal,
                 "the solution does not reach the goal in time; change one, or raise `within`");
}

static bool prove_goal(struct proof *proof)
{
    struct attempt *attempt = proof->attempt;
    run_while(proof, PHASE_GOAL, attempt_step(attempt)->within);
    if (attempt_phase(attempt) > PHASE_GOAL) {
        return blame(
            proof, &attempt->goal,
            "the goal is met when the student does nothing; make it harder, or use `wait`");
    }
    perform(attempt, ACTION_RETRY, 0);
    attempt->record.marks[attempt->record.step].watched = false;
    reach_the_goal_phase(proof);
    return solve(proof);
}

/* The reader checks only the names, so that a lesson opens even if one of its graphs cannot. */
static bool prove_graph(struct proof *proof)
{
    const struct show *show = step_show(attempt_step(proof->attempt), SHOW_GRAPH);
    return show == NULL || show->subject[0] == '\0' ||
           graph_can_be_made(&proof->attempt->run->world->setup, show->subject, &proof->problem);
}

/* A student who only presses Enter has to get an experiment that can be run. */
static bool prove_experiment(struct proof *proof)
{
    const struct attempt *attempt = proof->attempt;
    if (!step_is_experiment(attempt_step(attempt))) {
        return true;
    }
    struct scene tuned;
    run_tuned_scene(attempt->run, &tuned);
    struct design design = trials_first_design(attempt_step(attempt), &tuned);
    struct experiment *experiment =
        trials_make(attempt->lesson, attempt->record.step, &tuned, &design, &proof->problem);
    bool can_be_run = experiment != NULL;
    if (!can_be_run) {
        problem_prefix(&proof->problem, "the experiment cannot be run as it starts");
    }
    experiment_free(experiment);
    scene_free(&tuned);
    return can_be_run;
}

static double play_round(struct proof *proof)
{
    struct scene scene;
    attempt_round_scene(proof->attempt, &scene);
    double score = round_score(&scene, &proof->problem);
    scene_free(&scene);
    return score;
}

static bool is_set_between(const struct attempt *attempt, int earlier, const struct target *target)
{
    bool is_set = false;
    for (int number = earlier + 1; number <= attempt->record.step; number++) {
        const struct lines *sets = &attempt->lesson->steps[number].sets;
        for (int i = 0; i < sets->count; i++) {
            struct target set;
            const char *value = NULL;
            is_set |= change_split(&attempt->run->world->setup, sets->items[i], &set, &value,
                                   &(struct problem){0}) &&
                      target_covers(&set, target);
        }
    }
    return is_set;
}

/* Whatever a student did with an earlier step's control would be in their score, and not be shown.
 */
static bool prove_same_start(struct proof *proof)
{
    const struct attempt *attempt = proof->attempt;
    const struct step *steps = attempt->lesson->steps;
    const struct setup *setup = &attempt->run->world->setup;
    for (int earlier = attempt->record.step - 1; earlier >= 0 && steps[earlier + 1].scene == NULL;
         earlier--) {
        const struct lines *controls = &steps[earlier].challenge.controls;
        for (int i = 0; i < controls->count; i++) {
            struct target target;
            if (target_try(setup, controls->items[i], &target) &&
                !challenge_controls(&attempt_step(attempt)->challenge, setup, &target) &&
                !is_set_between(attempt, earlier, &target)) {
                return FAIL(&proof->problem,
                            "%s, a control of step %d, would carry into this score; `set` it, or "
                            "give this step a `preset`",
                            controls->items[i], earlier + 1);
            }
        }
    }
    return true;
}

/* In a step that has a goal too, the solution was applied for that goal. */
static bool prove_round(struct proof *proof)
{
    const struct step *step = attempt_step(proof->attempt);
    double pass = step->challenge.pass;
    double score = play_round(proof);
    if (step->goal[0] == '\0' && score >= pass) {
        return FAIL(&proof->problem,
                    "the round is passed when the student does nothing (%g); raise `pass`", score);
    }
    if (step->goal[0] == '\0' && (step->solutions.count > 0 || !isnan(pass))) {
        score = do_solutions(proof) ? play_round(proof) : NAN;
    }
    return !isnan(score) &&
           (isnan(pass) || score >= pass ||
            FAIL(&proof->problem, "the solution scores only %g; change it, or lower `pass`",
                 score));
}

static bool prove_step(struct proof *proof)
{
    if (!prove_graph(proof) || !prove_experiment(proof)) {
        return false;
    }
    reach_the_goal_phase(proof);
    if (attempt_phase(proof->attempt) == PHASE_GOAL && !prove_goal(proof)) {
        return false;
    }
    if (attempt_phase(proof->attempt) == PHASE_ROUND &&
        !(prove_same_start(proof) && prove_round(proof))) {
        return false;
    }
    const struct expression *claim = &proof->attempt->claim;
    return claim->count == 0 || expression_holds(claim, proof->attempt->run->world) ||
           blame(proof, claim,
                 "the claim does not hold at the end of the step; change it, and the text with it");
}

bool lesson_prove(const struct lesson *lesson, int64_t seed, struct report *report)
{
    struct attempt *attempt = attempt_begin(lesson, seed, (int)((seed - 1) % STUDENT_NUMBERS) + 1,
                                            (struct run_options){0});
    attempt->effort_limit = INFINITY;
    struct proof proof = {.attempt = attempt};
    while (!attempt->record.finished && prove_step(&proof)) {
        perform(attempt, ACTION_SKIP, 0);
    }
    bool proved = attempt->record.finished;
    if (!proved) {
        report_add(report, lesson->file, attempt_step(attempt)->line,
                   "step %d, seed %" PRId64 ": %s", attempt->record.step + 1, seed,
                   proof.problem.text);
    }
    attempt_free(attempt);
    return proved;
}
