#include "lesson/trials.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/parts.h"
#include "lesson/fingerprint.h"
#include "scene/change.h"

#define DAMAGED "the trials are damaged; get an unchanged copy"

struct design trials_first_design(const struct step *step, const struct scene *tuned)
{
    const struct design *given = &step->design;
    struct design design = design_begin(tuned);
    design_vary(&design, ALONG_AXIS, &tuned->setup, step->experiment.items[0],
                &(struct problem){0});
    experiment_shorten(tuned, &design);
    if (given->varied[ALONG_AXIS].values[0] != '\0') {
        design.varied[ALONG_AXIS] = given->varied[ALONG_AXIS];
    }
    if (given->measure[0] != '\0') {
        design_measure(&design, &tuned->setup, given->measure, &(struct problem){0});
    }
    design.repeats = given->repeats > 0 ? given->repeats : design.repeats;
    design.ticks = given->ticks > 0 ? given->ticks : design.ticks;
    return design;
}

bool trials_may_vary(const struct step *step, const char *key, struct problem *problem)
{
    return lines_find(&step->experiment, key) >= 0 ||
           FAIL(problem, "%s is locked in this step; choose a setting with the arrow keys", key);
}

static struct experiment *make_if_listed(const struct lesson *lesson, int step,
                                         const struct lines *changes, const struct design *design,
                                         struct problem *problem)
{
    for (int place = 0; place < VARIED_SETTINGS; place++) {
        const char *key = design->varied[place].key;
        if (*key != '\0' && !trials_may_vary(&lesson->steps[step], key, problem)) {
            return NULL;
        }
    }
    return experiment_make(lesson_scene_of(lesson, step), changes, design, problem);
}

struct experiment *trials_make(const struct lesson *lesson, int step, const struct scene *tuned,
                               const struct design *design, struct problem *problem)
{
    struct lines changes = changes_that_count(&lesson_scene_of(lesson, step)->setup, &tuned->setup);
    struct experiment *experiment = make_if_listed(lesson, step, &changes, design, problem);
    lines_free(&changes);
    return experiment;
}

static char *spell_world(const struct lesson *lesson, int step)
{
    return string_print("%016" PRIx64,
                        fingerprint_scene(MODEL_VERSION, lesson_scene_of(lesson, step)));
}

static char *spell_results(const struct sweep *sweep)
{
    struct text results = {0};
    for (int run = 0; run < sweep->run_count; run++) {
        double value = sweep->results[run].values[0];
        text_join(&results, ",", isnan(value) ? "-" : number_exact(value).text);
    }
    return text_take(&results);
}

char *trials_spell(const struct lesson *lesson, int step, const struct experiment *experiment,
                   int64_t date)
{
    const struct design *design = &experiment->design;
    struct text line = {0};
    parts_add(&line, "ended", string_print("%" PRId64, date));
    parts_add(&line, "world", spell_world(lesson, step));
    for (int i = 0; i < experiment->changes.count; i++) {
        parts_add(&line, "set", string_copy(experiment->changes.items[i]));
    }
    for (int i = 0; i < VARIED_SETTINGS && design->varied[i].key[0] != '\0'; i++) {
        parts_add(&line, "vary",
                  string_print("%s=%s", design->varied[i].key, design->varied[i].values));
    }
    parts_add(&line, "measure", string_copy(design->measure));
    parts_add(&line, "repeats", string_print("%d", design->repeats));
    parts_add(&line, "ticks", string_print("%d", design->ticks));
    parts_add(&line, "average", string_copy(design->averages ? "on" : "off"));
    parts_add(&line, "results", spell_results(&experiment->sweep));
    return text_take(&line);
}

/* 0 if it is missing or is no such number, which the design's own check then refuses. */
static int find_whole(const char *line, const char *part)
{
    char *typed = parts_first(line, part);
    int64_t number = 0;
    bool good = number_read_whole(typed, 1, INT32_MAX, &number, &(struct problem){0});
    free(typed);
    return good ? (int)number : 0;
}

static struct design read_design(const char *line)
{
    struct lines variations = parts_all(line, "vary");
    char *measure = parts_first(line, "measure");
    char *average = parts_first(line, "average");
    struct design design = {.repeats = find_whole(line, "repeats"),
                            .ticks = find_whole(line, "ticks"),
                            .averages = words_switch(average) == 1};
    snprintf(design.measure, sizeof design.measure, "%s", measure);
    for (int i = 0; i < smaller_int(variations.count, VARIED_SETTINGS); i++) {
        char *values = variations.items[i];
        snprintf(design.varied[i].key, WORD_ROOM, "%s", strsep(&values, "="));
        snprintf(design.varied[i].values, WORD_ROOM, "%s", values != NULL ? values : "");
    }
    free(average);
    free(measure);
    lines_free(&variations);
    return design;
}

int trials_count(const char *line)
{
    char *results = parts_first(line, "results");
    int count = *results != '\0';
    for (const char *letter = results; *letter != '\0'; letter++) {
        count += *letter == ',';
    }
    free(results);
    return count;
}

static bool read_results(struct experiment *experiment, const char *line)
{
    char *results = parts_first(line, "results");
    char *rest = results;
    bool good = trials_count(line) == experiment->sweep.run_count;
    for (; good && !experiment_is_done(experiment); experiment->done++) {
        const char *typed = strsep(&rest, ",");
        double *value = NEW(double, 1);
        *value = NAN;
        good = string_equal(typed, "-") || number_read(typed, value, &(struct problem){0});
        experiment->sweep.results[experiment->done].values = value;
    }
    free(results);
    return good;
}

/* With no trial run yet. */
static struct experiment *read_experiment(const struct lesson *lesson, int step, const char *line,
                                          struct problem *problem)
{
    struct lines changes = parts_all(line, "set");
    struct design design = read_design(line);
    struct experiment *experiment = make_if_listed(lesson, step, &changes, &design, problem);
    lines_free(&changes);
    return experiment;
}

struct experiment *trials_read(const struct lesson *lesson, int step, const char *line,
                               struct problem *problem)
{
    struct experiment *experiment = read_experiment(lesson, step, line, problem);
    if (experiment != NULL && !read_results(experiment, line)) {
        problem_set(problem, DAMAGED);
        experiment_free(experiment);
        return NULL;
    }
    return experiment;
}

bool trials_can_be_rerun(const struct lesson *lesson, int step, const char *line)
{
    char *then = parts_first(line, "world");
    char *now = spell_world(lesson, step);
    bool can = string_equal(then, now);
    free(now);
    free(then);
    return can;
}

bool trials_come_out_the_same(const struct lesson *lesson, int step, const char *line)
{
    struct experiment *experiment = read_experiment(lesson, step, line, &(struct problem){0});
    if (experiment != NULL) {
        /* Twice a student's allowance, so that they always meet the limit first. */
        experiment->work_allowed = 2;
    }
    while (experiment != NULL && experiment_advance(experiment, (struct run_options){0})) {
        /* Each call is one tick. */
    }
    bool same = experiment != NULL && experiment_is_done(experiment);
    if (same) {
        char *kept = parts_first(line, "results");
        char *again = spell_results(&experiment->sweep);
        same = string_equal(kept, again);
        free(again);
        free(kept);
    }
    experiment_free(experiment);
    return same;
}

static bool has_same_lines(const struct lines *a, const struct lines *b)
{
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++) {
        same = lines_find(b, a->items[i]) >= 0;
    }
    return same;
}

bool trials_belong_to(const struct lesson *lesson, int step, const struct run *run,
                      const char *line, struct problem *problem)
{
    struct scene tuned;
    run_tuned_scene(run, &tuned);
    struct lines wanted = changes_that_count(&lesson_scene_of(lesson, step)->setup, &tuned.setup);
    struct lines given = parts_all(line, "set");
    bool is_same_world = trials_can_be_rerun(lesson, step, line) && has_same_lines(&wanted, &given);
    lines_free(&given);
    lines_free(&wanted);
    scene_free(&tuned);
    if (!is_same_world) {
        return FAIL(problem, "these trials were run in another world; run them again");
    }
    struct experiment *experiment = trials_read(lesson, step, line, problem);
    bool can_be_read = experiment != NULL;
    experiment_free(experiment);
    return can_be_read;
}

/* The time is the first part, so that merging marks need not take the line apart. */
bool trials_are_later(const char *line, const char *other)
{
    long long time = strtoll(line + strcspn(line, " "), NULL, 10);
    long long other_time = strtoll(other + strcspn(other, " "), NULL, 10);
    return time != other_time ? time > other_time : strcmp(line, other) > 0;
}
