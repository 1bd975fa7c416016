#include "ui/bench_form.h"

#include "base/memory.h"
#include "base/number.h"
#include "experiment/values.h"
#include "lesson/trials.h"
#include "sandbox/bench.h"
#include "sandbox/experiment_words.h"
#include "ui/graph_subjects.h"

#define NO_SETTING "nothing"

const char *const form_field_names[] = {"change", "values", "measure",      "average", "repeats",
                                        "length", "curves", "curve_values", NULL};

int form_field_count(const struct ui *ui)
{
    return FORM_FIELDS - (ui->bench.design.varied[FOR_CURVES].key[0] == '\0');
}

static void add_setting(struct lines *names, const struct setup *setup, const struct target *target)
{
    if (target != NULL && design_can_vary(target)) {
        lines_add_once(names, target_name(setup, target));
    }
}

/* The setting under the arrow keys comes first, then the rules' switches, and the number of
 * animals. */
static struct lines list_settings(const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    if (attempt != NULL) {
        return lines_copy(&attempt_step(attempt)->experiment);
    }
    const struct setup *setup = sandbox_setup(ui->sandbox);
    struct lines names = {0};
    struct target switches[RULE_LIMIT];
    int switch_count = tuner_switches(&ui->tuner, ui->sandbox, switches);
    add_setting(&names, setup, tuner_chosen(&ui->tuner));
    for (int i = 0; i < switch_count; i++) {
        add_setting(&names, setup, &switches[i]);
    }
    struct target count;
    add_setting(&names, setup, target_try(setup, "count", &count) ? &count : NULL);
    for (int i = 0; i < ui->tuner.targets.count; i++) {
        add_setting(&names, setup, &ui->tuner.targets.items[i]);
    }
    return names;
}

static struct lines list_measures(const struct ui *ui)
{
    const struct setup *setup = sandbox_setup(ui->sandbox);
    struct lines subjects = graph_subjects(ui->sandbox);
    struct lines names = {0};
    for (int i = 0; i < subjects.count; i++) {
        bool is_populations = string_equal(subjects.items[i], "populations");
        for (int k = 0; is_populations && setup->species_count > 1 && k < setup->species_count;
             k++) {
            lines_add_once(&names, string_print("%s.population", setup->species[k].look.name));
        }
        struct design design = {0};
        if (design_measure(&design, setup, subjects.items[i], &(struct problem){0})) {
            lines_add_once(&names, string_copy(design.measure));
        }
    }
    lines_free(&subjects);
    return names;
}

struct lines form_choices(const struct ui *ui, enum form_field field)
{
    if (field == FIELD_MEASURE) {
        return list_measures(ui);
    }
    if (field != FIELD_CHANGE && field != FIELD_CURVES) {
        return (struct lines){0};
    }
    struct lines settings = list_settings(ui);
    struct lines names = {0};
    const char *taken =
        ui->bench.design.varied[field == FIELD_CHANGE ? FOR_CURVES : ALONG_AXIS].key;
    if (field == FIELD_CURVES) {
        lines_add(&names, string_copy(NO_SETTING));
    }
    for (int i = 0; i < settings.count; i++) {
        if (!string_equal(settings.items[i], taken)) {
            lines_add(&names, string_copy(settings.items[i]));
        }
    }
    lines_free(&settings);
    return names;
}

static void describe_size(const struct experiment *experiment, struct problem *status)
{
    char *births = string_print(" Births stop at %d animals.",
                                experiment->sweep.source.scene.setup.world.max_population);
    problem_set(status, "That is %d trials, and %.0f%% of the most work allowed.%s",
                experiment->sweep.run_count, ceil(100 * experiment->work),
                experiment->caps_births ? births : "");
    free(births);
}

void form_check(struct ui *ui)
{
    struct bench_view *bench = &ui->bench;
    struct experiment *experiment = bench_plan(ui->sandbox, &bench->design, &bench->status);
    bench->can_run = experiment != NULL;
    if (experiment != NULL) {
        describe_size(experiment, &bench->status);
    }
    bench->field = smaller_int(bench->field, form_field_count(ui) - 1);
    experiment_free(experiment);
}

/* Until the student chooses the size themselves, each new setting gets one that is quick. */
static void size_design(struct ui *ui, const struct scene *tuned)
{
    struct design *design = &ui->bench.design;
    if (!ui->bench.is_sized) {
        struct design usual = design_begin(tuned);
        design->repeats = usual.repeats;
        design->ticks = usual.ticks;
        experiment_shorten(tuned, design);
    }
}

static bool choose_setting(struct ui *ui, int place, const char *key, struct problem *problem)
{
    struct design design = ui->bench.design;
    if (place == FOR_CURVES && (words_match(key, NO_SETTING) || words_match(key, "none"))) {
        ui->bench.design.varied[place] = (struct varied_setting){0};
        return true;
    }
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    struct scene tuned;
    run_tuned_scene(sandbox_run(ui->sandbox), &tuned);
    bool good = design_vary(&design, place, &tuned.setup, key, problem) &&
                (attempt == NULL ||
                 trials_may_vary(attempt_step(attempt), design.varied[place].key, problem));
    if (good) {
        ui->bench.design = design;
        size_design(ui, &tuned);
    }
    scene_free(&tuned);
    return good;
}

bool form_begin(struct ui *ui)
{
    struct bench_view *bench = &ui->bench;
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    struct scene tuned;
    run_tuned_scene(sandbox_run(ui->sandbox), &tuned);
    if (ui->sandbox->bench.experiment != NULL) {
        bench->design = ui->sandbox->bench.experiment->design;
        bench->is_sized = true;
    } else if (attempt != NULL) {
        const struct step *step = attempt_step(attempt);
        bench->design = trials_first_design(step, &tuned);
        bench->is_sized = step->design.repeats > 0 || step->design.ticks > 0;
    } else {
        struct lines settings = list_settings(ui);
        bench->design = design_begin(&tuned);
        choose_setting(ui, ALONG_AXIS, settings.count > 0 ? settings.items[0] : "",
                       &(struct problem){0});
        lines_free(&settings);
    }
    scene_free(&tuned);
    return bench->design.varied[ALONG_AXIS].key[0] != '\0';
}

static struct varied_setting *varied_by(struct ui *ui, enum form_field field)
{
    return &ui->bench.design.varied[field >= FIELD_CURVES ? FOR_CURVES : ALONG_AXIS];
}

static bool read_size(struct ui *ui, const char *typed, int most, int *place,
                      struct problem *problem)
{
    int64_t number = 0;
    bool good = number_read_whole(typed, 1, most, &number, problem);
    *place = good ? (int)number : *place;
    ui->bench.is_sized |= good;
    return good;
}

static bool read_field(struct ui *ui, enum form_field field, const char *typed,
                       struct problem *problem)
{
    static const struct setting average_row = SWITCH("average", "on", "");
    const struct setup *setup = sandbox_setup(ui->sandbox);
    struct design *design = &ui->bench.design;
    struct varied_setting *varied = varied_by(ui, field);
    switch (field) {
    case FIELD_CHANGE:
    case FIELD_CURVES:
        return choose_setting(ui, field == FIELD_CURVES ? FOR_CURVES : ALONG_AXIS, typed, problem);
    case FIELD_MEASURE:
        return design_measure(design, setup, typed, problem);
    case FIELD_AVERAGE:
        return setting_read(&average_row, typed, NULL, &design->averages, problem);
    case FIELD_REPEATS:
        return read_size(ui, typed, MOST_REPEATS, &design->repeats, problem);
    case FIELD_LENGTH:
        return read_size(ui, typed, LONGEST_TRIAL, &design->ticks, problem);
    default:
        return (varied->key[0] != '\0' ||
                FAIL(problem, "there is no second setting; choose one first")) &&
               values_read(typed, experiment_needs_whole(setup, varied), varied->values, problem);
    }
}

bool form_type(struct ui *ui, enum form_field field, const char *typed)
{
    struct problem problem;
    if (!read_field(ui, field, typed, &problem)) {
        return ui_refuse(ui, &problem);
    }
    ui->bench.field = (int)field;
    form_check(ui);
    return true;
}

/* The next of these sizes in that direction, or the same number if there is none. */
static int next_size(int number, int way, const int *sizes, int count)
{
    for (int i = way > 0 ? 0 : count - 1; i >= 0 && i < count; i += way) {
        if ((sizes[i] - number) * way > 0) {
            return sizes[i];
        }
    }
    return number;
}

static bool step_name(struct ui *ui, enum form_field field, int way)
{
    struct lines names = form_choices(ui, field);
    const char *now = field == FIELD_MEASURE ? ui->bench.design.measure : varied_by(ui, field)->key;
    int place = larger_int(lines_find(&names, now), 0);
    bool good = names.count > 1
                    ? form_type(ui, field, names.items[(place + way + names.count) % names.count])
                    : ui_warn(ui, "There is no other to choose here.");
    lines_free(&names);
    return good;
}

static bool step_values(struct ui *ui, enum form_field field, int way)
{
    struct varied_setting *varied = varied_by(ui, field);
    bool are_whole = experiment_needs_whole(sandbox_setup(ui->sandbox), varied);
    if (!values_change_step(varied->values, are_whole, way)) {
        return ui_warn(ui, "Press = to type other values.");
    }
    form_check(ui);
    return true;
}

bool form_step(struct ui *ui, enum form_field field, int way)
{
    static const int repeats[] = {1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, MOST_REPEATS};
    static const int lengths[] = {50,   100,  200,  300,  500,   750,  1000,
                                  1500, 2000, 3000, 5000, 10000, 20000};
    const struct design *design = &ui->bench.design;
    switch (field) {
    case FIELD_VALUES:
    case FIELD_CURVE_VALUES:
        return step_values(ui, field, way);
    case FIELD_AVERAGE:
        return form_type(ui, field, design->averages ? "off" : "on");
    case FIELD_REPEATS:
        return form_type(
            ui, field,
            number_exact(next_size(design->repeats, way, repeats, COUNT_OF(repeats))).text);
    case FIELD_LENGTH:
        return form_type(
            ui, field,
            number_exact(next_size(design->ticks, way, lengths, COUNT_OF(lengths))).text);
    default:
        return step_name(ui, field, way);
    }
}

char *form_value(const struct ui *ui, enum form_field field)
{
    const struct design *design = &ui->bench.design;
    const struct varied_setting *varied = &design->varied[field >= FIELD_CURVES];
    switch (field) {
    case FIELD_CHANGE:
    case FIELD_CURVES:
        return string_copy(varied->key[0] != '\0' ? varied->key : NO_SETTING);
    case FIELD_MEASURE:
        return measure_title(sandbox_setup(ui->sandbox), design->measure);
    case FIELD_AVERAGE:
        return string_copy(design->averages ? "as a mean over the second half of each trial"
                                            : "at the end of each trial");
    case FIELD_REPEATS:
        return string_print("%d", design->repeats);
    case FIELD_LENGTH:
        return string_print("%d tick%s", design->ticks, design->ticks > 1 ? "s" : "");
    default:
        return values_in_words(varied->values);
    }
}
