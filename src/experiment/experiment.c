#include "experiment/experiment.h"

#include <inttypes.h>

#include "base/memory.h"
#include "draw/chart.h"
#include "experiment/values.h"
#include "run/limits.h"
#include "scene/change.h"
#include "sim/metric/spatial.h"

/* A first experiment is made no larger than this share of the limit, if that can be helped. */
#define QUICK_WORK 0.15
#define FEWEST_USEFUL_REPEATS 3
#define FEWEST_USEFUL_TICKS 200
#define SECONDS_FOR_ANY_TICK 5e-6
#define SECONDS_FOR_A_CHECK 2e-9
#define TICKS_BETWEEN_COUNTS 20
#define ANIMALS_SAMPLED 16

static bool refuse(struct problem *problem)
{
    problem->kind = PROBLEM_OVER_LIMIT;
    return false;
}

/* With no allowance for births, which are counted as they come. */
static struct cost cost_with(const struct setup *setup, const int *populations)
{
    struct setup without_births = *setup;
    without_births.world.max_population = 0;
    return cost_now(&without_births, populations);
}

static struct cost cost_at_start(const struct setup *setup)
{
    return cost_with(setup, (const int[SPECIES_LIMIT]){0});
}

static double work_of_ticks(struct cost cost, int ticks)
{
    return ticks * (cost.seconds - cost.terrain_seconds + SECONDS_FOR_ANY_TICK) /
           EXPERIMENT_SECONDS_LIMIT;
}

static bool check_numbers(const struct design *design, struct problem *problem)
{
    if (design->varied[ALONG_AXIS].key[0] == '\0') {
        return FAIL(problem, "nothing is changed; choose a setting");
    }
    return (design->repeats >= 1 && design->repeats <= MOST_REPEATS && design->ticks >= 1 &&
            design->ticks <= LONGEST_TRIAL) ||
           FAIL(problem, "keep to %d repeats, and to %d ticks", MOST_REPEATS, LONGEST_TRIAL);
}

static bool read_measure(struct experiment *experiment, struct problem *problem)
{
    struct sweep *sweep = &experiment->sweep;
    struct design checked = experiment->design;
    if (!design_measure(&checked, &sweep->source.scene.setup, experiment->measure, problem)) {
        return false;
    }
    struct report report = {0};
    sweep->request = (struct readings_request){.metrics = {&experiment->measure, 1},
                                               .average = design_average(&experiment->design),
                                               .ticks = experiment->design.ticks};
    bool good =
        readings_begin(&sweep->readings, &sweep->request, &sweep->source.scene.setup, &report);
    report_first(&report, problem);
    report_free(&report);
    return good;
}

static bool check_variations(const struct sweep *sweep, struct problem *problem)
{
    for (const struct variation *variation = sweep->variations;
         variation < sweep->variations + sweep->variation_count; variation++) {
        const struct lines *values = &variation->values;
        if (values->count < 2) {
            return FAIL(problem, "%s has only one value; give it two or more", variation->key);
        }
        for (int i = 0; i < values->count; i++) {
            if (lines_find(values, values->items[i]) < i) {
                return FAIL(problem, "%s comes twice; use repeats for that", values->items[i]);
            }
        }
    }
    return sweep->variation_count == 1 || sweep->variations[0].values.count <= CHART_LOOKS ||
           FAIL(problem, "that is over %d curves; give %s fewer values", CHART_LOOKS,
                sweep->variations[0].key);
}

static bool check_timeline(const struct experiment *experiment, struct problem *problem)
{
    const struct scene *scene = &experiment->sweep.source.scene;
    for (const struct timeline_entry *entry = scene->timeline;
         entry < scene->timeline + scene->timeline_count && entry->tick < experiment->design.ticks;
         entry++) {
        for (int i = 0; i < experiment->sweep.variation_count; i++) {
            const char *key = experiment->sweep.variations[i].key;
            struct target varied;
            struct target timed;
            if (target_find(&scene->setup, key, &varied, problem) &&
                change_split(&scene->setup, entry->change, &timed, &(const char *){NULL},
                             problem) &&
                (target_covers(&timed, &varied) || target_covers(&varied, &timed))) {
                return FAIL(problem,
                            "this world's timeline sets %s at tick %" PRId64
                            ", whatever its value was; "
                            "choose another setting",
                            key, entry->tick);
            }
        }
    }
    return true;
}

/* The last key of a sweep runs along its x axis. */
static bool plan(struct experiment *experiment, struct problem *problem)
{
    struct lines variations = {0};
    for (int place = VARIED_SETTINGS - 1; place >= 0; place--) {
        const struct varied_setting *varied = &experiment->design.varied[place];
        if (varied->key[0] != '\0') {
            lines_add(&variations, string_print("%s=%s", varied->key, varied->values));
        }
    }
    struct typed_list typed = {(const char *const *)variations.items, variations.count};
    bool good = sweep_plan(&experiment->sweep, typed, experiment->design.repeats, problem);
    lines_free(&variations);
    if (!good && problem->kind == PROBLEM_OVER_LIMIT) {
        problem_set(problem, "that is over %d trials; use fewer values, or fewer repeats",
                    EXPERIMENT_TRIAL_LIMIT);
        return refuse(problem);
    }
    return good && check_variations(&experiment->sweep, problem) &&
           check_timeline(experiment, problem);
}

/* Otherwise a single tick could come to take so long that the keys would wait for it. */
static bool cap_births(struct experiment *experiment, const struct setup *varied,
                       struct problem *problem)
{
    struct setup *source = &experiment->sweep.source.scene.setup;
    int most = (int)fmax(LIMITED_BIRTHS, (double)cost_at_start(source).animals);
    if (!setup_has_births(varied) || varied->world.max_population <= most) {
        return true;
    }
    if (varied->world.max_population != source->world.max_population) {
        problem_set(problem, "births stop at %d animals in an experiment; keep to that", most);
        return refuse(problem);
    }
    source->world.max_population = most;
    experiment->caps_births = true;
    return true;
}

/* A world that is over a limit already may be varied in any way that adds nothing. */
static bool add_work(struct experiment *experiment, const struct setup *varied,
                     struct problem *problem)
{
    struct cost usual = cost_at_start(&experiment->sweep.source.scene.setup);
    struct cost cost = cost_at_start(varied);
    if ((cost.animals > lesson_limits.animals && cost.animals > usual.animals) ||
        (cost.seconds > lesson_limits.seconds && cost.seconds > usual.seconds)) {
        problem_set(problem, "one of those values makes the world too large or too slow; "
                             "keep to smaller ones");
        return refuse(problem);
    }
    experiment->work +=
        experiment->design.repeats * (cost.terrain_seconds / EXPERIMENT_SECONDS_LIMIT +
                                      work_of_ticks(cost, experiment->design.ticks));
    return cap_births(experiment, varied, problem);
}

static bool count_work(struct experiment *experiment, struct problem *problem)
{
    const struct sweep *sweep = &experiment->sweep;
    bool good = true;
    for (int run = 0; good && run < sweep->run_count; run += sweep->seeds) {
        struct starting_point varied;
        sweep_prepare(sweep, run, &varied, problem);
        good = add_work(experiment, &varied.scene.setup, problem);
        starting_point_free(&varied);
    }
    if (good && experiment->work > 1) {
        problem_set(problem,
                    "that is %.0f%% of the work that one experiment may take; use fewer "
                    "values, fewer repeats or shorter trials",
                    ceil(100 * experiment->work));
        return refuse(problem);
    }
    return good;
}

struct experiment *experiment_make(const struct scene *scene, const struct lines *changes,
                                   const struct design *design, struct problem *problem)
{
    struct experiment *experiment = NEW(struct experiment, 1);
    *experiment =
        (struct experiment){*design, .sweep.run_limit = EXPERIMENT_TRIAL_LIMIT, .work_allowed = 1};
    experiment->changes = changes != NULL ? lines_copy(changes) : experiment->changes;
    experiment->measure = experiment->design.measure;
    scene_copy(&experiment->sweep.source.scene, scene);
    if (check_numbers(design, problem) &&
        changes_apply(&experiment->sweep.source.scene.setup, &experiment->changes, problem) &&
        read_measure(experiment, problem) && plan(experiment, problem) &&
        count_work(experiment, problem)) {
        return experiment;
    }
    experiment_free(experiment);
    return NULL;
}

void experiment_free(struct experiment *experiment)
{
    if (experiment != NULL) {
        trial_free(&experiment->trial);
        lines_free(&experiment->changes);
        sweep_free(&experiment->sweep);
    }
    free(experiment);
}

int experiment_run_at(const struct experiment *experiment, int place)
{
    int groups = sweep_group_count(&experiment->sweep);
    return place % groups * experiment->sweep.seeds + place / groups;
}

/* The distances that a tick measures, judged by a few of the animals. */
static double checks_in_a_tick(struct world *world)
{
    int slots[ANIMALS_SAMPLED];
    struct sample sample = {world, ALL_SPECIES, slots,
                            .count = smaller_int(world->herd.count, ANIMALS_SAMPLED)};
    for (int i = 0; i < sample.count; i++) {
        slots[i] = i * (world->herd.count / sample.count);
    }
    return measure_checks(&sample) * world->herd.count / larger_int(sample.count, 1);
}

/* The estimate takes the animals to be spread evenly, and the index knows whether they are. */
static void count_work_done(struct experiment *experiment, struct world *world)
{
    struct cost cost = cost_with(&world->setup, world->populations);
    double crowded = checks_in_a_tick(world) * SECONDS_FOR_A_CHECK + cost.terrain_seconds;
    cost.seconds = fmax(cost.seconds, crowded);
    experiment->work_done += work_of_ticks(cost, TICKS_BETWEEN_COUNTS);
}

static bool has_work_left(const struct experiment *experiment)
{
    return experiment->work_done <= experiment->work_allowed;
}

static bool advance_trial(struct experiment *experiment)
{
    struct trial *trial = &experiment->trial;
    bool has_advanced = trial_advance(trial);
    if (has_advanced && trial->run->world->tick % TICKS_BETWEEN_COUNTS == 0) {
        count_work_done(experiment, trial->run->world);
    }
    return has_advanced;
}

bool experiment_advance(struct experiment *experiment, struct run_options run_options)
{
    struct trial *trial = &experiment->trial;
    if (experiment_is_done(experiment) || !has_work_left(experiment)) {
        return false;
    }
    int run = experiment_run_at(experiment, experiment->done);
    if (trial->run == NULL) {
        trial_begin(trial, &experiment->sweep, run, run_options);
    } else if (!advance_trial(experiment)) {
        experiment->sweep.results[run] = trial_end(trial, &(struct report){0});
        experiment->done++;
    }
    return true;
}

struct world *experiment_rerun(struct experiment *experiment, int run)
{
    trial_free(&experiment->trial);
    trial_begin(&experiment->trial, &experiment->sweep, run, (struct run_options){0});
    while (has_work_left(experiment) && advance_trial(experiment)) {
        /* Each call is one tick. */
    }
    return experiment->trial.run->world;
}

bool experiment_needs_whole(const struct setup *setup, const struct varied_setting *varied)
{
    struct target target;
    return target_try(setup, varied->key, &target) && target.row->type == SETTING_WHOLE;
}

/* 0 for a design that is refused for another reason, since shortening would not help it. */
static double work_of(const struct scene *scene, const struct design *design)
{
    struct problem problem = {0};
    struct experiment *experiment = experiment_make(scene, NULL, design, &problem);
    double work = problem.kind == PROBLEM_OVER_LIMIT ? INFINITY : 0;
    work = experiment != NULL ? experiment->work : work;
    experiment_free(experiment);
    return work;
}

void experiment_shorten(const struct scene *scene, struct design *design)
{
    struct varied_setting *varied = &design->varied[ALONG_AXIS];
    bool are_whole = experiment_needs_whole(&scene->setup, varied);
    if (work_of(scene, design) > QUICK_WORK) {
        design->repeats = smaller_int(design->repeats, FEWEST_USEFUL_REPEATS);
    }
    if (work_of(scene, design) > QUICK_WORK) {
        values_change_step(varied->values, are_whole, -1);
    }
    while (design->ticks > FEWEST_USEFUL_TICKS && work_of(scene, design) > QUICK_WORK) {
        design->ticks = larger_int(design->ticks * 3 / 5 / 100 * 100, FEWEST_USEFUL_TICKS);
    }
    if (work_of(scene, design) > 1) {
        values_change_step(varied->values, are_whole, -1);
    }
}
