/* Judging an expression. */
#include "run/expression.h"

#include "base/memory.h"
#include "base/number.h"

void expression_free(struct expression *expression)
{
    for (int i = 0; i < expression->count; i++) {
        for (int side = 0; side < 2; side++) {
            free(expression->comparisons[i].sides[side].text);
            series_free(&expression->comparisons[i].sides[side].series);
        }
    }
    free(expression->comparisons);
    *expression = (struct expression){0};
}

static struct term *term_at(const struct expression *expression, int place)
{
    return &expression->comparisons[place / 2].sides[place % 2];
}

void expression_record(struct expression *expression, struct world *world)
{
    for (int i = 0; i < 2 * expression->count; i++) {
        if (term_at(expression, i)->kind > TERM_METRIC) {
            series_record(&term_at(expression, i)->series, world);
        }
    }
}

int expression_memory(const struct expression *expression)
{
    int ticks = 0;
    for (int i = 0; i < 2 * expression->count; i++) {
        ticks = larger_int(ticks, term_at(expression, i)->series.room);
    }
    return ticks;
}

void expression_forget(struct expression *expression)
{
    for (int i = 0; i < 2 * expression->count; i++) {
        term_at(expression, i)->series.count = 0;
    }
}

/* fmin and fmax pass over a NAN, and so leave out the missing values. */
static double over_window(const struct term *term)
{
    const struct series *series = &term->series;
    if (series->count == 0 || term->kind == TERM_MEAN) {
        return series_mean(series);
    }
    double result = series_before(series, 0);
    if (term->kind == TERM_CHANGE) {
        return result - series_before(series, series->count - 1);
    }
    for (int ticks = 1; ticks < series->count; ticks++) {
        double value = series_before(series, ticks);
        result = term->kind == TERM_MIN ? fmin(result, value) : fmax(result, value);
    }
    return result;
}

bool term_value(const struct term *term, struct world *world, double *value)
{
    *value = term->number;
    if (term->kind == TERM_SETTING && target_place(&world->setup, &term->target) != NULL) {
        setting_as_number(term->target.row, target_place(&world->setup, &term->target), value);
    } else if (term->kind == TERM_METRIC) {
        *value = metric_ref_read(&term->series.ref, world);
    } else if (term->kind > TERM_METRIC) {
        *value = over_window(term);
    }
    return term->series.count == term->series.room;
}

bool relation_holds(enum relation relation, double left, double right)
{
    if (isnan(left) || isnan(right)) {
        return false;
    }
    switch (relation) {
    case RELATION_AT_MOST:
        return left <= right;
    case RELATION_AT_LEAST:
        return left >= right;
    case RELATION_UNEQUAL:
        return left != right;
    case RELATION_LESS:
        return left < right;
    case RELATION_MORE:
        return left > right;
    default:
        return left == right;
    }
}

static bool holds_as_it_is(const struct comparison *comparison, struct world *world)
{
    double left = 0;
    double right = 0;
    return term_value(&comparison->sides[0], world, &left) &&
           term_value(&comparison->sides[1], world, &right) &&
           relation_holds(comparison->relation, left, right);
}

/* A setting that names several species has to hold for each of them. */
bool comparison_holds(const struct comparison *comparison, struct world *world)
{
    bool holds = holds_as_it_is(comparison, world);
    for (int species = 0; holds && species < world->setup.species_count; species++) {
        struct comparison narrowed = *comparison;
        bool differs = false;
        for (int side = 0; side < 2; side++) {
            struct term *term = &narrowed.sides[side];
            if (term->kind == TERM_SETTING &&
                target_reaches(&world->setup, &term->target, species)) {
                term->target.owner = species;
                differs = true;
            }
        }
        holds = !differs || holds_as_it_is(&narrowed, world);
    }
    return holds;
}

bool expression_holds(const struct expression *expression, struct world *world)
{
    for (int i = 0; i < expression->count; i++) {
        if (!comparison_holds(&expression->comparisons[i], world)) {
            return false;
        }
    }
    return true;
}

bool expression_is_refuted(const struct expression *expression, struct world *world)
{
    for (int i = 0; i < expression->count; i++) {
        const struct comparison *comparison = &expression->comparisons[i];
        double value = 0;
        bool is_known = term_value(&comparison->sides[0], world, &value) &&
                        term_value(&comparison->sides[1], world, &value);
        if (is_known && !comparison_holds(comparison, world)) {
            return true;
        }
    }
    return false;
}

/* Whether the two sides are so close that they could look equal when printed with six digits. */
static bool is_close_call(const struct comparison *comparison, struct world *world)
{
    double left = 0;
    double right = 0;
    term_value(&comparison->sides[0], world, &left);
    term_value(&comparison->sides[1], world, &right);
    return fabs(left - right) < 1e-5 * fabs(left);
}

static void describe_missing(const struct term *term, struct text *text)
{
    text_print(text, " has no value: %s", metric_ref_why_missing(&term->series.ref));
    if (term->kind == TERM_CHANGE) {
        text_add(text, " at the start or the end of its window");
    } else if (term->kind != TERM_METRIC) {
        text_add(text, " throughout its window");
    }
}

static void describe(const struct term *term, const struct comparison *comparison,
                     struct world *world, struct text *text)
{
    const char *const *words = comparison->words;
    double value = 0;
    text_join(text, ", ", term->text);
    if (!term_value(term, world, &value)) {
        text_print(text, " has no value: its window is not yet full (%d of %d ticks)",
                   term->series.count, term->series.room);
    } else if (term->kind == TERM_SETTING) {
        char *setting = target_value(&world->setup, &term->target);
        text_print(text, " is %s%s", setting,
                   target_is_mixed(&world->setup, &term->target) ? " for some species" : "");
        free(setting);
    } else if (isnan(value)) {
        describe_missing(term, text);
    } else if (words != NULL && term->kind == TERM_METRIC) {
        text_print(text, " is %s", words[(int)value]);
    } else if (is_close_call(comparison, world)) {
        text_print(text, " is %s", number_exact(value).text);
    } else {
        text_print(text, " is %.6g", value);
    }
}

void expression_describe(const struct expression *expression, struct world *world,
                         struct text *text)
{
    for (int i = 0; i < 2 * expression->count; i++) {
        if (term_at(expression, i)->kind > TERM_WORD) {
            describe(term_at(expression, i), &expression->comparisons[i / 2], world, text);
        }
    }
}
