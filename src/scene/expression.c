/* Judging an expression. */
#include "scene/expression.h"

#include "base/memory.h"
#include "base/number.h"
#include "formula/value.h"
#include "sim/own/animal_words.h"
#include "sim/own/own_metric.h"
#include "sim/own/rulebook.h"

static int term_count(const struct expression *expression)
{
    return expression->terms != NULL ? expression->terms->formula.count : 0;
}

static struct term *term_at(const struct expression *expression, int place)
{
    return &expression->terms->items[place];
}

void expression_free(struct expression *expression)
{
    for (int i = 0; i < term_count(expression); i++) {
        free(term_at(expression, i)->text);
        series_free(&term_at(expression, i)->series);
    }
    if (expression->terms != NULL) {
        formula_free(&expression->terms->formula);
        free(expression->terms->items);
    }
    free(expression->terms);
    free(expression->comparisons);
    *expression = (struct expression){0};
}

const struct term *expression_whole(const struct expression *expression)
{
    return term_count(expression) > 0 ? term_at(expression, term_count(expression) - 1) : NULL;
}

/* Whether an own metric, or one that it draws on, names this species. */
static bool metric_names_species(const struct setup *setup, const struct metric_ref *ref,
                                 int species)
{
    const struct own_metric *own =
        ref->metric == &own_metric_row ? &setup->rulebook->metrics[ref->detail] : NULL;
    bool found = false;
    for (int i = 0; own != NULL && !found && i < own->read_count; i++) {
        found = own->reads[i].species == species ||
                metric_names_species(setup, &own->reads[i], species);
    }
    return found;
}

bool expression_can_narrow(const struct expression *expression, const struct setup *setup, int from)
{
    bool can = true;
    for (int i = 0; i < term_count(expression); i++) {
        const struct term *term = term_at(expression, i);
        can &= term->kind < TERM_METRIC || !metric_names_species(setup, &term->series.ref, from);
    }
    return can;
}

void expression_narrow(struct expression *expression, const struct setup *setup, int from,
                       int species)
{
    for (int i = 0; i < term_count(expression); i++) {
        struct term *term = term_at(expression, i);
        struct metric_ref *ref = &term->series.ref;
        if (term->kind >= TERM_METRIC && (ref->species == ALL_SPECIES || ref->species == from)) {
            ref->species = species;
        }
        if (term->kind == TERM_SETTING && target_reaches(setup, &term->target, from)) {
            term->target.owner = species;
        }
    }
}

bool expression_has_metrics(const struct expression *expression)
{
    bool found = false;
    for (int i = 0; i < term_count(expression); i++) {
        found |= term_at(expression, i)->kind >= TERM_METRIC;
    }
    return found;
}

void expression_record(struct expression *expression, struct world *world)
{
    for (int i = 0; i < term_count(expression); i++) {
        if (term_at(expression, i)->kind > TERM_METRIC) {
            series_record(&term_at(expression, i)->series, world);
        }
    }
}

int expression_memory(const struct expression *expression)
{
    int ticks = 0;
    for (int i = 0; i < term_count(expression); i++) {
        ticks = larger_int(ticks, term_at(expression, i)->series.room);
    }
    return ticks;
}

void expression_forget(struct expression *expression)
{
    for (int i = 0; i < term_count(expression); i++) {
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

/* The nodes of a part come in a row, from this one up to its own. */
static const struct term *first_inside(const struct term *term)
{
    while (term->kind == TERM_FORMULA && term_node(term)->operand_count > 0) {
        term = &term->all->items[term_node(term)->operands[0]];
    }
    return term;
}

static bool windows_are_full(const struct term *term)
{
    bool are_full = true;
    for (const struct term *inside = first_inside(term); inside <= term; inside++) {
        are_full &= inside->series.count == inside->series.room;
    }
    return are_full;
}

static bool has_setting_of(const struct term *term, const struct setup *setup, int species)
{
    for (const struct term *inside = first_inside(term); inside <= term; inside++) {
        if (inside->kind == TERM_SETTING && target_reaches(setup, &inside->target, species)) {
            return true;
        }
    }
    return false;
}

struct judge {
    struct evaluator evaluator;
    const struct terms *terms;
    struct world *world;
    bool takes_unfilled; /* windows, over the part that is filled */
    bool is_comparing;
    int species; /* whose settings count, while it is comparing; or EVERY_SPECIES */
};

static double setting_value(const struct judge *judge, const struct term *term)
{
    const struct setup *setup = &judge->world->setup;
    struct target target = term->target;
    if (judge->species != EVERY_SPECIES && target_reaches(setup, &target, judge->species)) {
        target.owner = judge->species;
    }
    double value = 0;
    if (target_place(setup, &target) != NULL) {
        setting_as_number(target.row, target_place(setup, &target), &value);
    }
    return value;
}

static double simple_value(const struct judge *judge, const struct term *term)
{
    if (term->kind > TERM_METRIC) {
        return judge->takes_unfilled || windows_are_full(term) ? over_window(term) : NAN;
    }
    if (term->kind == TERM_METRIC) {
        return metric_ref_read(&term->series.ref, judge->world);
    }
    return term->kind == TERM_SETTING ? setting_value(judge, term) : term->number;
}

/* A setting that names several species has to hold for each of them. */
static struct value compare_for_each_species(const struct judge *judge, const struct term *term)
{
    struct judge comparing = *judge;
    comparing.is_comparing = true;
    struct value holds = evaluate(&comparing.evaluator, term_node(term));
    const struct setup *setup = &judge->world->setup;
    for (int species = 0; value_holds(holds) && species < setup->species_count; species++) {
        comparing.species = species;
        holds = has_setting_of(term, setup, species)
                    ? evaluate(&comparing.evaluator, term_node(term))
                    : holds;
    }
    return holds;
}

static bool read_value(struct evaluator *evaluator, const struct node *node, struct value *value)
{
    const struct judge *judge = (const struct judge *)evaluator;
    const struct term *term = &judge->terms->items[node - evaluator->formula->nodes];
    bool is_switch = term->kind == TERM_SETTING && node->type == TYPE_TRUTH;
    if (!judge->is_comparing && (word_is_comparison(node->phrase.word) || is_switch)) {
        *value = compare_for_each_species(judge, term);
    } else if (term->kind != TERM_FORMULA) {
        *value = value_of_number(simple_value(judge, term));
    } else if (word_is_of_world(node->phrase.word)) {
        *value = animal_word(judge->world, 0, node);
    } else {
        return false;
    }
    return true;
}

static struct judge judge_of(const struct term *term, struct world *world, bool takes_unfilled)
{
    struct evaluator evaluator = {&term->all->formula, setup_is_flat(&world->setup), false,
                                  read_value};
    return (struct judge){evaluator, term->all, world, takes_unfilled, .species = EVERY_SPECIES};
}

bool term_value(const struct term *term, struct world *world, double *value)
{
    struct judge judge = judge_of(term, world, true);
    *value = term->kind == TERM_FORMULA ? evaluate(&judge.evaluator, term_node(term)).parts[0]
                                        : simple_value(&judge, term);
    return windows_are_full(term);
}

bool comparison_holds(const struct comparison *comparison, struct world *world)
{
    struct judge judge = judge_of(comparison->whole, world, false);
    return value_holds(evaluate(&judge.evaluator, term_node(comparison->whole)));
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
        if (windows_are_full(comparison->whole) && !comparison_holds(comparison, world)) {
            return true;
        }
    }
    return false;
}

const struct term *term_partner(const struct term *term)
{
    const struct terms *all = term->all;
    int parent = term_node(term)->parent;
    if (parent == NO_NODE || !word_is_comparison(all->formula.nodes[parent].phrase.word)) {
        return NULL;
    }
    const int *sides = all->formula.nodes[parent].operands;
    return &all->items[sides[&all->items[sides[0]] == term]];
}

/* Whether it is so close to its partner that they could look equal when printed with six digits. */
static bool is_close_call(const struct term *term, double value, struct world *world)
{
    double other = NAN;
    if (term_partner(term) != NULL) {
        term_value(term_partner(term), world, &other);
    }
    return fabs(value - other) < 1e-5 * fabs(value);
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

static void describe(const struct term *term, struct world *world, struct text *text)
{
    const char *const *words = term_words(term);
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
    } else if (is_close_call(term, value, world)) {
        text_print(text, " is %s", number_exact(value).text);
    } else {
        text_print(text, " is %.6g", value);
    }
}

void expression_describe(const struct expression *expression, struct world *world,
                         struct text *text)
{
    for (int i = 0; i < term_count(expression); i++) {
        const struct term *term = term_at(expression, i);
        double value = 0;
        /* A side that is worked out is worth telling too, unless its parts have told why it has no
         * value. */
        bool is_told =
            term->kind == TERM_FORMULA
                ? term_partner(term) != NULL && term_value(term, world, &value) && !isnan(value)
                : term->kind > TERM_WORD;
        if (is_told) {
            describe(term, world, text);
        }
    }
}
