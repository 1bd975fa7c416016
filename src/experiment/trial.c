#include "experiment/trial.h"

#include "base/memory.h"

static void record(struct trial *trial)
{
    readings_record(&trial->readings, trial->run->world, trial->last_tick, trial->last_tick);
}

void trial_begin(struct trial *trial, const struct sweep *sweep, int number,
                 struct run_options run_options)
{
    struct report unread = {0};
    *trial = (struct trial){number, .run = sweep_begin_run(sweep, number, run_options)};
    trial->last_tick = trial->run->world->tick + sweep->request.ticks;
    readings_begin(&trial->readings, &sweep->request, &trial->run->world->setup, &unread);
    report_free(&unread);
    record(trial);
}

bool trial_advance(struct trial *trial)
{
    struct world *world = trial->run->world;
    if (world->tick == trial->last_tick || readings_end_run(&trial->readings, world)) {
        return false;
    }
    run_step(trial->run);
    record(trial);
    return true;
}

struct sweep_result trial_end(struct trial *trial, struct report *failures)
{
    const struct readings *readings = &trial->readings;
    struct sweep_result result = {NEW(double, readings->metric_count),
                                  readings_end_run(readings, trial->run->world)};
    for (int i = 0; i < readings->metric_count; i++) {
        result.values[i] = readings_value(readings, i);
    }
    char *context = string_print("run %d", trial->number + 1);
    readings_judge(readings, trial->run->world, true, context, failures);
    free(context);
    trial_free(trial);
    return result;
}

void trial_free(struct trial *trial)
{
    readings_free(&trial->readings);
    run_free(trial->run);
    *trial = (struct trial){0};
}

struct sweep_result trial_run(const struct sweep *sweep, int number, struct run_options run_options,
                              struct report *failures)
{
    struct trial trial;
    trial_begin(&trial, sweep, number, run_options);
    while (trial_advance(&trial)) {
        /* Each call is one tick. */
    }
    return trial_end(&trial, failures);
}
