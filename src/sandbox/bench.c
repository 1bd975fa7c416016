#include "sandbox/bench.h"

#include "lesson/trials.h"
#include "sandbox/lesson_session.h"

/* On the clock, so that a busy computer gives the trials less time, and not the keys. */
#define SLICE_SECONDS 0.04

struct experiment *bench_plan(const struct sandbox *sandbox, const struct design *design,
                              struct problem *problem)
{
    const struct attempt *attempt = sandbox_attempt(sandbox);
    struct scene tuned;
    run_tuned_scene(sandbox_run(sandbox), &tuned);
    struct experiment *experiment =
        attempt != NULL
            ? trials_make(attempt->lesson, attempt->record.step, &tuned, design, problem)
            : experiment_make(&tuned, NULL, design, problem);
    scene_free(&tuned);
    return experiment;
}

void bench_clear(struct bench *bench)
{
    experiment_free(bench->experiment);
    sweep_command_free(&bench->command);
    *bench = (struct bench){0};
}

static void put_on_bench(struct sandbox *sandbox, struct experiment *experiment)
{
    bench_clear(&sandbox->bench);
    sandbox->bench.experiment = experiment;
    sandbox->bench.command = sweep_command_for(experiment, sandbox->seat->files);
}

bool bench_start(struct sandbox *sandbox, const struct design *design, struct problem *problem)
{
    struct experiment *experiment = bench_plan(sandbox, design, problem);
    if (experiment == NULL) {
        return false;
    }
    put_on_bench(sandbox, experiment);
    sandbox->bench.is_running = true;
    return true;
}

bool bench_has_work(const struct sandbox *sandbox)
{
    return sandbox->bench.is_running && !sandbox->is_held && sandbox->job.kind == JOB_NONE;
}

static void hand_in_trials(struct sandbox *sandbox)
{
    const struct attempt *attempt = sandbox_attempt(sandbox);
    char *line = trials_spell(attempt->lesson, attempt->record.step, sandbox->bench.experiment,
                              sandbox->seat->clock->date());
    struct problem problem;
    if (!session_move(sandbox, &(struct action){ACTION_TRIALS, .text = line}, &problem)) {
        sandbox_say(sandbox, SANDBOX_WARNING, "%s", problem.text);
    }
    free(line);
}

void bench_work(struct sandbox *sandbox)
{
    struct bench *bench = &sandbox->bench;
    double until = sandbox->seat->clock->seconds() + SLICE_SECONDS;
    do {
        bench->is_running = experiment_advance(bench->experiment, sandbox->seat->run_options);
    } while (bench->is_running && sandbox->seat->clock->seconds() < until);
    if (bench->is_running) {
        return;
    }
    if (!experiment_is_done(bench->experiment)) {
        sandbox_say(sandbox, SANDBOX_WARNING,
                    "The animals were so many, or so crowded, that the trials used up all the work "
                    "allowed. Try fewer trials, or shorter ones.");
    } else if (sandbox->kind == SANDBOX_LESSON) {
        hand_in_trials(sandbox);
    }
}

/* Trials of an earlier world still count. They are not shown, since neither watching one nor the
 * sweep command would give their numbers. */
void bench_recall(struct sandbox *sandbox)
{
    const struct attempt *attempt = sandbox_attempt(sandbox);
    int step = attempt->record.step;
    const char *line = attempt_mark(attempt, step).trials;
    bench_clear(&sandbox->bench);
    if (line != NULL && trials_can_be_rerun(attempt->lesson, step, line)) {
        struct experiment *experiment =
            trials_read(attempt->lesson, step, line, &(struct problem){0});
        if (experiment != NULL) {
            put_on_bench(sandbox, experiment);
        }
    }
}
