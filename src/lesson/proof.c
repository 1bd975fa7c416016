#include "lesson/proof.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "lesson/extremes.h"
#include "lesson/locks.h"
#include "lesson/question.h"
#include "lesson/trials.h"
#include "play/round.h"
#include "run/graph.h"
#include "scene/change.h"

struct proof {
    struct attempt *attempt;
    bool is_strict;
    bool was_lost; /* at some tick since the step was last begun */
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
        proof->was_lost |= attempt_is_lost(proof->attempt);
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
    struct action action;
    return attempt_may_change(attempt, command, &action, problem) &&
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

static bool reaches_goal(struct proof *proof)
{
    run_while(proof, PHASE_GOAL, attempt_step(proof->attempt)->within);
    return attempt_phase(proof->attempt) > PHASE_GOAL;
}

static void begin_again(struct proof *proof)
{
    perform(proof->attempt, ACTION_RETRY, 0);
    attempt_own_mark(proof->attempt)->watched = false;
    reach_the_goal_phase(proof);
    proof->was_lost = false;
}

static bool prove_extremes(struct proof *proof, bool (*succeeds)(struct proof *proof),
                           const char *success)
{
    struct lines commands = attempt_extremes(proof->attempt);
    bool good = true;
    for (int i = 0; good && i < commands.count; i++) {
        if (change(proof->attempt, commands.items[i], &(struct problem){0}) && succeeds(proof)) {
            good = FAIL(&proof->problem,
                        "%s by holding an arrow key (%s); ask for a band or a trade-off", success,
                        commands.items[i] + strlen("set "));
        } else {
            begin_again(proof);
        }
    }
    lines_free(&commands);
    return good;
}

static bool prove_solution(struct proof *proof)
{
    struct attempt *attempt = proof->attempt;
    if (!do_solutions(proof)) {
        return false;
    }
    if (!reaches_goal(proof)) {
        return blame(proof, &attempt->goal,
                     "the solution does not reach the goal in time; change one, or raise `within`");
    }
    return !proof->was_lost ||
           FAIL(&proof->problem,
                "`lost` holds on the solution's way to the goal; make it narrower");
}

static bool prove_goal(struct proof *proof)
{
    run_while(proof, PHASE_GOAL, 1);
    if (attempt_is_lost(proof->attempt)) {
        return blame(proof, &proof->attempt->lost,
                     "`lost` holds before the student can do anything; make it narrower");
    }
    run_while(proof, PHASE_GOAL, attempt_step(proof->attempt)->within - 1);
    if (attempt_phase(proof->attempt) > PHASE_GOAL) {
        return blame(
            proof, &proof->attempt->goal,
            "the goal is met when the student does nothing; make it harder, or use `wait`");
    }
    begin_again(proof);
    return (!proof->is_strict || prove_extremes(proof, reaches_goal, "the goal is met")) &&
           prove_solution(proof);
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

static bool passes_round(struct proof *proof)
{
    return play_round(proof) >= attempt_step(proof->attempt)->challenge.pass;
}

static bool prove_round_needs_work(struct proof *proof)
{
    double pass = attempt_step(proof->attempt)->challenge.pass;
    if (isnan(pass)) {
        return true;
    }
    double score = play_round(proof);
    if (score >= pass) {
        return FAIL(&proof->problem,
                    "the round is passed when the student does nothing (%g); raise `pass`", score);
    }
    return !proof->is_strict || prove_extremes(proof, passes_round, "the round is passed");
}

static bool prove_score(struct proof *proof)
{
    double pass = attempt_step(proof->attempt)->challenge.pass;
    double score = play_round(proof);
    return !isnan(score) &&
           (isnan(pass) || score >= pass ||
            FAIL(&proof->problem, "the solution scores only %g; change it, or lower `pass`",
                 score));
}

static bool prove_round(struct proof *proof)
{
    const struct attempt *attempt = proof->attempt;
    const struct step *step = attempt_step(attempt);
    /* Rounds have seeds of their own, so they differ between proofs only by what is assigned. */
    bool plays_rounds = attempt->record.seed == 1 || lesson_assigns(attempt->lesson);
    /* In a step that has a goal too, the solution was applied for that goal. */
    bool needs_no_solution =
        step->goal[0] != '\0' || (step->solutions.count == 0 && isnan(step->challenge.pass));
    if (!needs_no_solution && plays_rounds && !prove_round_needs_work(proof)) {
        return false;
    }
    return (needs_no_solution || do_solutions(proof)) && (!plays_rounds || prove_score(proof));
}

/* Such a question is about what the student sees while they think, and so is its claim. */
static bool asks_about_running_world(const struct step *step)
{
    return step->start == START_RUNNING && step->claim[0] != '\0' && step->wait == 0 &&
           step->goal[0] == '\0';
}

static bool prove_step(struct proof *proof)
{
    if (!prove_graph(proof) || !prove_experiment(proof)) {
        return false;
    }
    if (asks_about_running_world(attempt_step(proof->attempt))) {
        run_while(proof, PHASE_ANSWER, attempt_step(proof->attempt)->within);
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

bool lesson_prove(const struct lesson *lesson, int64_t seed, bool is_strict, struct report *report)
{
    struct attempt *attempt = attempt_begin(lesson, seed, (int)((seed - 1) % STUDENT_NUMBERS) + 1,
                                            (struct run_options){0});
    attempt->effort_limit = INFINITY;
    struct proof proof = {attempt, .is_strict = is_strict};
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
