#include "lesson/trials.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "lesson/fingerprint.h"
#include "scene/change.h"

#define DAMAGED "the trials are damaged; get an unchanged copy"

static const char *const part_names[] = {"ended",   "world", "set",     "vary",    "measure",
                                         "repeats", "ticks", "average", "results", NULL};
enum part {
    PART_ENDED,
    PART_WORLD,
    PART_SET,
    PART_VARY,
    PART_MEASURE,
    PART_REPEATS,
    PART_TICKS,
    PART_AVERAGE,
    PART_RESULTS
};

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

/* Takes ownership of the value. */
static void add_part(struct text *line, enum part part, char *value)
{
    text_join(line, "; ", part_names[part]);
    text_add(line, " ");
    for (const char *letter = value; *letter != '\0'; letter++) {
        text_add_letter(line, *letter);
        text_add(line, *letter == ';' ? ";" : "");
    }
    free(value);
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
    add_part(&line, PART_ENDED, string_print("%" PRId64, date));
    add_part(&line, PART_WORLD, spell_world(lesson, step));
    for (int i = 0; i < experiment->changes.count; i++) {
        add_part(&line, PART_SET, string_copy(experiment->changes.items[i]));
    }
    for (int i = 0; i < VARIED_SETTINGS && design->varied[i].key[0] != '\0'; i++) {
        add_part(&line, PART_VARY,
                 string_print("%s=%s", design->varied[i].key, design->varied[i].values));
    }
    add_part(&line, PART_MEASURE, string_copy(design->measure));
    add_part(&line, PART_REPEATS, string_print("%d", design->repeats));
    add_part(&line, PART_TICKS, string_print("%d", design->ticks));
    add_part(&line, PART_AVERAGE, string_copy(design->averages ? "on" : "off"));
    add_part(&line, PART_RESULTS, spell_results(&experiment->sweep));
    return text_take(&line);
}

/* The value of each part of that name. */
static struct lines find_parts(const char *line, enum part part)
{
    struct lines values = {0};
    while (*line != '\0') {
        struct text text = {0};
        for (; *line != '\0' && (*line != ';' || line[1] == ';'); line += 1 + (*line == ';')) {
            text_add_letter(&text, *line);
        }
        line += *line == ';';
        char *whole = text_take(&text);
        char *value = string_trim(whole);
        if (string_equal(string_next_word(&value), part_names[part])) {
            lines_add(&values, string_copy(value));
        }
        free(whole);
    }
    return values;
}

/* Empty if the line has no such part. The caller frees it. */
static char *find_part(const char *line, enum part part)
{
    struct lines values = find_parts(line, part);
    char *value = string_copy(values.count > 0 ? values.items[0] : "");
    lines_free(&values);
    return value;
}

/* 0 if it is missing or is no such number, which the design's own check then refuses. */
static int find_whole(const char *line, enum part part)
{
    char *typed = find_part(line, part);
    int64_t number = 0;
    bool good = number_read_whole(typed, 1, INT32_MAX, &number, &(struct problem){0});
    free(typed);
    return good ? (int)number : 0;
}

static struct design read_design(const char *line)
{
    struct lines variations = find_parts(line, PART_VARY);
    char *measure = find_part(line, PART_MEASURE);
    char *average = find_part(line, PART_AVERAGE);
    struct design design = {.repeats = find_whole(line, PART_REPEATS),
                            .ticks = find_whole(line, PART_TICKS),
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
    char *results = find_part(line, PART_RESULTS);
    int count = *results != '\0';
    for (const char *letter = results; *letter != '\0'; letter++) {
        count += *letter == ',';
    }
    free(results);
    return count;
}

static bool read_results(struct experiment *experiment, const char *line)
{
    char *results = find_part(line, PART_RESULTS);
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
    struct lines changes = find_parts(line, PART_SET);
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
    char *then = find_part(line, PART_WORLD);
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
        char *kept = find_part(line, PART_RESULTS);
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
    struct lines given = find_parts(line, PART_SET);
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
