#include "experiment/sweep.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

static bool refuse_size(const struct sweep *sweep, struct problem *problem)
{
    problem_set(problem, "the sweep is too large; keep to %d runs", sweep->run_limit);
    problem->kind = PROBLEM_OVER_LIMIT;
    return false;
}

static bool read_steps(const struct sweep *sweep, struct variation *variation, char *typed,
                       struct problem *problem)
{
    double numbers[3];
    for (int i = 0; i < 3; i++) {
        const char *part = strsep(&typed, ":");
        if (part == NULL || (i == 2 && typed != NULL) || strchr(part, ',') != NULL) {
            return FAIL(problem,
                        "a range needs three numbers; write FROM:TO:STEP, such as 0:2:0.5");
        }
        if (!number_read(part, &numbers[i], problem)) {
            return false;
        }
    }
    /* The 1e-9 keeps the last value of the range when rounding puts it just past the end. */
    double steps = numbers[2] != 0 ? floor((numbers[1] - numbers[0]) / numbers[2] + 1e-9) : -1;
    if (steps < 0) {
        return FAIL(problem, "a step of %g never gets from %g to %g; change the step", numbers[2],
                    numbers[0], numbers[1]);
    }
    for (int i = 0; steps < sweep->run_limit && i <= steps; i++) {
        double value = numbers[0] + i * numbers[2];
        value = fabs(value) < fabs(numbers[2]) * 1e-9 ? 0 : value;
        lines_add(&variation->values, string_copy(number_tidy(value).text));
    }
    return steps < sweep->run_limit || refuse_size(sweep, problem);
}

static bool read_variation(struct sweep *sweep, char *typed, struct problem *problem)
{
    const char *key = string_trim(strsep(&typed, "="));
    struct target target;
    if (typed == NULL) {
        return FAIL(problem, "'%.60s' has no values; write KEY=A,B,C or KEY=FROM:TO:STEP", key);
    }
    if (!target_find(starting_point_names(&sweep->source), key, &target, problem)) {
        return false;
    }
    if (target.row->type == SETTING_SEED) {
        return FAIL(problem, "the seed has a column of its own; use --seed and --seeds");
    }
    struct variation fresh = {.key = target_name(starting_point_names(&sweep->source), &target)};
    APPEND(sweep->variations, sweep->variation_count, fresh);
    struct variation *variation = &sweep->variations[sweep->variation_count - 1];
    for (const struct variation *other = sweep->variations; other < variation; other++) {
        if (string_equal(other->key, variation->key)) {
            return FAIL(problem, "%s is varied twice; give all its values in one list", key);
        }
    }
    if (strchr(typed, ':') != NULL) {
        return read_steps(sweep, variation, typed, problem);
    }
    while (typed != NULL) {
        lines_add(&variation->values, string_copy(string_trim(strsep(&typed, ","))));
    }
    return true;
}

static bool read_variations(struct sweep *sweep, struct typed_list given, struct problem *problem)
{
    double runs = sweep->seeds;
    bool good = true;
    for (int i = 0; good && i < given.count; i++) {
        char *plain = words_plain(given.items[i]);
        good = read_variation(sweep, plain, problem);
        runs *= good ? sweep->variations[i].values.count : 1;
        good = good && (runs <= sweep->run_limit || refuse_size(sweep, problem));
        free(plain);
    }
    sweep->run_count = good ? (int)runs : 0;
    return good;
}

const char *sweep_value(const struct sweep *sweep, int run, int variation)
{
    int place = run / sweep->seeds;
    for (int i = sweep->variation_count - 1; i > variation; i--) {
        place /= sweep->variations[i].values.count;
    }
    const struct lines *values = &sweep->variations[variation].values;
    return values->items[place % values->count];
}

int64_t sweep_seed(const struct sweep *sweep, int run)
{
    return sweep->source.scene.setup.world.seed + run % sweep->seeds;
}

static bool set_and_free(struct starting_point *source, char *change, struct problem *problem)
{
    bool good = starting_point_set(source, change, problem);
    free(change);
    return good;
}

bool sweep_prepare(const struct sweep *sweep, int run, struct starting_point *source,
                   struct problem *problem)
{
    starting_point_copy(source, &sweep->source);
    bool good =
        sweep->seeds == 1 ||
        set_and_free(source, string_print("world.seed=%" PRId64, sweep_seed(sweep, run)), problem);
    for (int i = 0; good && i < sweep->variation_count; i++) {
        good = set_and_free(
            source, string_print("%s=%s", sweep->variations[i].key, sweep_value(sweep, run, i)),
            problem);
    }
    return good && (sweep->variation_count == 0 || starting_point_check(source, problem));
}

bool sweep_plan(struct sweep *sweep, struct typed_list variations, int seeds,
                struct problem *problem)
{
    sweep->seeds = seeds;
    bool good = read_variations(sweep, variations, problem);
    /* A bad value should stop the sweep now, and not an hour into it. */
    for (int run = sweep->seeds - 1; good && run < sweep->run_count; run += sweep->seeds) {
        struct starting_point source;
        good = sweep_prepare(sweep, run, &source, problem);
        starting_point_free(&source);
    }
    sweep->results = NEW(struct sweep_result, sweep->run_count);
    return good;
}

int sweep_group_count(const struct sweep *sweep)
{
    return sweep->run_count / sweep->seeds;
}

struct run *sweep_begin_run(const struct sweep *sweep, int run, struct run_options run_options)
{
    struct starting_point source;
    sweep_prepare(sweep, run, &source, &(struct problem){0});
    struct run *begun = starting_point_begin(&source, run_options);
    starting_point_free(&source);
    return begun;
}

void sweep_free(struct sweep *sweep)
{
    for (int i = 0; i < sweep->variation_count; i++) {
        lines_free(&sweep->variations[i].values);
        free(sweep->variations[i].key);
    }
    for (int run = 0; run < sweep->run_count; run++) {
        free(sweep->results[run].values);
    }
    free(sweep->results);
    free(sweep->variations);
    readings_free(&sweep->readings);
    starting_point_free(&sweep->source);
}
