#include "lesson/proof.h"

#include <inttypes.h>
#include <stdlib.h>

#include "run/command.h"

struct proof {
    struct study *study;
    struct problem problem;
};

static void perform(struct study *study, struct act act)
{
    study_act(study, act, &(struct problem){0});
}

static void run_while(struct proof *proof, enum phase phase, int ticks)
{
    for (int tick = 0; tick < ticks && study_phase(proof->study) == phase; tick++) {
        study_tick(proof->study);
    }
}

static void reach_the_goal_phase(struct proof *proof)
{
    struct study *study = proof->study;
    const struct step *step = study_step(study);
    if (study_phase(study) == PHASE_ANSWER) {
        perform(study, (struct act){.kind = ACT_ANSWER, .number = larger_int(step->answer, 1)});
    }
    run_while(proof, PHASE_WATCH, step->wait);
}

static bool blame(struct proof *proof, const struct expression *expression, const char *verdict)
{
    struct text seen = {0};
    expression_describe(expression, proof->study->run->world, &seen);
    problem_set(&proof->problem, "%s (%s)", verdict, text_string(&seen));
    text_free(&seen);
    return false;
}

static bool solve(struct proof *proof)
{
    struct study *study = proof->study;
    const struct step *step = study_step(study);
    if (step->solutions.count == 0) {
        return FAIL(&proof->problem, "the goal has no solution to try; add `solution = ...`");
    }
    for (int i = 0; i < step->solutions.count; i++) {
        char *command = step->solutions.items[i];
        struct problem refusal;
        if (string_starts_with(command, "step ")) {
            run_while(proof, PHASE_GOAL,
                      (int)fmin(strtod(command + sizeof "step", NULL), step->within));
        } else if (command_changes_run(command) &&
                   !study_act(study, (struct act){.kind = ACT_DO, .text = command}, &refusal)) {
            return FAIL(&proof->problem, "the solution '%s' is refused: %s", command, refusal.text);
        }
    }
    run_while(proof, PHASE_GOAL, step->within);
    return study_phase(study) > PHASE_GOAL ||
           blame(proof, &study->goal,
                 "the solution does not reach the goal in time; change one, or raise `within`");
}

static bool prove_goal(struct proof *proof)
{
    struct study *study = proof->study;
    run_while(proof, PHASE_GOAL, study_step(study)->within);
    if (study_phase(study) > PHASE_GOAL) {
        return blame(
            proof, &study->goal,
            "the goal is met when the student does nothing; make it harder, or use `wait`");
    }
    perform(study, (struct act){.kind = ACT_RETRY});
    study->marks[study->step].watched = false;
    reach_the_goal_phase(proof);
    return solve(proof);
}

static bool prove_step(struct proof *proof)
{
    reach_the_goal_phase(proof);
    if (study_phase(proof->study) == PHASE_GOAL && !prove_goal(proof)) {
        return false;
    }
    const struct expression *claim = &proof->study->claim;
    return claim->count == 0 || expression_holds(claim, proof->study->run->world) ||
           blame(proof, claim,
                 "the claim does not hold at the end of the step; change it, and the text with it");
}

bool lesson_prove(const struct lesson *lesson, int64_t seed, struct report *report)
{
    struct study *study =
        study_begin(lesson, (struct student){"", "", seed}, (struct run_options){0});
    struct proof proof = {.study = study};
    while (!study->finished && prove_step(&proof)) {
        perform(study, (struct act){.kind = ACT_SKIP});
    }
    bool proved = study->finished;
    if (!proved) {
        report_add(report, lesson->file, study_step(study)->line, "step %d, seed %" PRId64 ": %s",
                   study->step + 1, seed, proof.problem.text);
    }
    study_free(study);
    return proved;
}
