#include "sandbox/readout.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "lesson/goal_progress.h"

#define DEFAULT_WATCH "state, polarization"

/* Measuring more than this many on every frame would slow the world down. */
#define MOST_MEASURED 20000

/* For a measure of animals that are not there. */
#define MISSING "-"

void rows_add(struct rows *rows, const char *label, const char *format, ...)
{
    struct text value = {0};
    va_list arguments;
    va_start(arguments, format);
    text_print_list(&value, format, arguments);
    va_end(arguments);
    struct row row = {string_copy(label), text_take(&value)};
    APPEND(rows->items, rows->count, row);
}

void rows_free(struct rows *rows)
{
    for (int i = 0; i < rows->count; i++) {
        free(rows->items[i].label);
        free(rows->items[i].value);
    }
    free(rows->items);
    *rows = (struct rows){0};
}

/* The names are shortened, so that more fit on a line. */
static const char *metric_label(const struct setup *setup, const struct metric_ref *ref,
                                const char *name)
{
    if (ref->species != ALL_SPECIES && string_equal(ref->metric->name, "population")) {
        return setup->species[ref->species].look.name;
    }
    const char *last = strrchr(name, '.') != NULL ? strrchr(name, '.') + 1 : name;
    return string_equal(last, "polarization") ? "order" : last;
}

static void add_metric(struct rows *rows, struct world *world, const char *name)
{
    struct metric_ref ref;
    if (!metric_ref_find(&world->setup, name, &ref, &(struct problem){0}) ||
        (world->herd.count > MOST_MEASURED && !ref.metric->counts_only)) {
        return;
    }
    double value = metric_ref_read(&ref, world);
    const char *label = metric_label(&world->setup, &ref, name);
    if (isnan(value)) {
        rows_add(rows, label, MISSING);
    } else if (ref.metric->words != NULL) {
        rows_add(rows, "", "%s", ref.metric->words[(int)value]);
    } else {
        bool is_whole = value == floor(value) && !string_equal(label, "order");
        rows_add(rows, label, "%.*f", is_whole || value >= 100 ? 0 : (value >= 10 ? 1 : 2), value);
    }
}

struct rows readout_metrics(struct run *run)
{
    struct rows rows = {0};
    char *names = string_copy(run->scene.watch[0] != '\0' ? run->scene.watch : DEFAULT_WATCH);
    char *rest = NULL;
    for (char *name = strtok_r(names, " ,", &rest); name != NULL;
         name = strtok_r(NULL, " ,", &rest)) {
        add_metric(&rows, run->world, name);
    }
    free(names);
    return rows;
}

char *term_short_name(const struct term *term)
{
    if (term->kind < TERM_METRIC) {
        return string_copy(term->text);
    }
    const char *metric = term->series.ref.metric->name;
    const char *name = term->text + (term->kind > TERM_METRIC ? strcspn(term->text, "(") + 1 : 0);
    if (string_equal(metric, "polarization")) {
        return string_copy("order");
    }
    if (string_equal(metric, "trait")) {
        name = strrchr(name, '.') + 1;
    } else if (!string_equal(metric, "population")) {
        name = metric;
    }
    return string_copy_part(name, strcspn(name, ".,"));
}

/* The caller frees it. */
static char *side_value(const struct comparison *comparison, int side, struct world *world)
{
    double value = 0;
    term_value(&comparison->sides[side], world, &value);
    if (isnan(value)) {
        return string_copy(MISSING);
    }
    if (comparison->words != NULL) {
        return string_copy(comparison->words[(int)value]);
    }
    bool shows_sign = comparison->sides[side].kind == TERM_CHANGE && value >= 0;
    return string_print("%s%s", shows_sign ? "+" : "", number_brief(value).text);
}

static void add_measured_goal(struct rows *rows, const struct comparison *comparison,
                              struct world *world)
{
    char *name = term_short_name(&comparison->sides[0]);
    char *now = side_value(comparison, 0, world);
    char *wanted = side_value(comparison, 1, world);
    if (comparison->words != NULL && comparison->relation == RELATION_EQUAL) {
        rows_add(rows, name, "%s, want %s", now, wanted);
    } else {
        rows_add(rows, name, "%s, %s %s %s", now,
                 comparison_is_on_course(comparison, world) ? "keep" : "want",
                 relation_signs[comparison->relation], wanted);
    }
    free(wanted);
    free(now);
    free(name);
}

struct rows readout_goal(const struct attempt *attempt)
{
    struct rows rows = {0};
    struct world *world = attempt->run->world;
    const struct comparison *comparison = attempt->goal.comparisons;
    while (comparison + 1 < attempt->goal.comparisons + attempt->goal.count &&
           comparison_holds(comparison, world)) {
        comparison++;
    }
    if (comparison->sides[0].kind >= TERM_METRIC) {
        add_measured_goal(&rows, comparison, world);
    } else if (!attempt_step(attempt)->hides_rules) {
        rows_add(&rows, "", "want %s %s %s", comparison->sides[0].text,
                 relation_signs[comparison->relation], comparison->sides[1].text);
    }
    return rows;
}
