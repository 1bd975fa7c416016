#include "lesson/proof.h"

#include <inttypes.h>
#include <stdlib.h>

#include "run/command.h"

static void perform(struct study *study, struct act act)
{
    study_act(study, act, &(struct problem){""});
}

static void run_while(struct study *study, enum phase phase, int ticks)
{
    for (int tick = 0; tick < ticks && study_phase(study) == phase; tick++) {
        study_tick(study);
    }
}

static void reach_the_goal_phase(struct study *study)
{
    if (study_phase(study) == PHASE_ANSWER) {
        perform(study, (struct act){.kind = ACT_ANSWER,
                                    .number = larger_int(study_step(study)->answer, 1)});
    }
    run_while(study, PHASE_WATCH, study_step(study)->wait);
}

static bool blame(struct study *study, const char *verdict, struct problem *problem)
{
    struct text seen = {0};
    expression_describe(&study->goal, study->run->world, &seen);
    problem_set(problem, "%s (%s)", verdict, text_string(&seen));
    text_free(&seen);
    return false;
}

static bool solve(struct study *study, struct problem *problem)
{
    const struct step *step = study_step(study);
    for (int i = 0; i < step->solutions.count; i++) {
        char *command = step->solutions.items[i];
        if (string_starts_with(command, "step ")) {
            run_while(study, PHASE_GOAL,
                      (int)fmin(strtod(command + sizeof "step", NULL), step->within));
        } else if (command_changes_run(command) &&
                   !study_act(study, (struct act){.kind = ACT_DO, .text = command}, problem)) {
            return FAIL(problem, "the solution '%s' is refused: %s", command, problem->text);
        }
    }
    run_while(study, PHASE_GOAL, step->within);
    return study_phase(study) > PHASE_GOAL ||
           blame(study,
                 "the solution does not reach the goal in time; change one, or raise `within`",
                 problem);
}

static bool prove_step(struct study *study, struct problem *problem)
{
    const struct step *step = study_step(study);
    reach_the_goal_phase(study);
    if (study_phase(study) != PHASE_GOAL) {
        return true;
    }
    run_while(study, PHASE_GOAL, step->within);
    if (study_phase(study) > PHASE_GOAL) {
        return blame(study,
                     "the goal is met when the student does nothing; make it harder, or use `wait`",
                     problem);
    }
    perform(study, (struct act){.kind = ACT_RETRY});
    study->marks[study->step].watched = false;
    reach_the_goal_phase(study);
    return solve(study, problem);
}

bool lesson_prove(const struct lesson *lesson, int64_t seed, struct report *report)
{
    struct study *study = study_begin(lesson, (struct student){"", "", seed}, (struct machine){0});
    struct problem problem;
    while (!study->finished && prove_step(study, &problem)) {
        perform(study, (struct act){.kind = ACT_SKIP});
    }
    bool proved = study->finished;
    if (!proved) {
        report_add(report, lesson->file, study_step(study)->line, "step %d, seed %" PRId64 ": %s",
                   study->step + 1, seed, problem.text);
    }
    study_free(study);
    return proved;
}
