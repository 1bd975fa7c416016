/* What the names in an expression stand for. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "formula/advice.h"
#include "scene/expression.h"

static const char *const switch_words[] = {"off", "on", NULL};

struct goal_names {
    struct dialect dialect;
    const struct setup *setup;
    struct terms *terms;
};

static bool knows(const struct dialect *dialect, const char *name)
{
    const struct setup *setup = ((const struct goal_names *)dialect)->setup;
    return metric_ref_exists(setup, name) || target_exists(setup, name);
}

/* The terms can be made only once the parser has counted the nodes. */
static void make_terms(struct terms *terms)
{
    const struct formula *formula = &terms->formula;
    if (terms->items != NULL) {
        return;
    }
    terms->items = NEW(struct term, formula->count + 1);
    for (int i = 0; i < formula->count; i++) {
        const struct node *node = &formula->nodes[i];
        bool is_negative =
            node->phrase.word == WORD_NEGATE && terms->items[node->operands[0]].kind == TERM_NUMBER;
        terms->items[i] = (struct term){
            node->phrase.word == WORD_NUMBER || is_negative ? TERM_NUMBER : TERM_FORMULA,
            node_text(formula, node),
            is_negative ? -terms->items[node->operands[0]].number : node->number, .all = terms};
    }
    terms->items[formula->count].all = terms;
}

const char *const *term_words(const struct term *term)
{
    if (term->kind == TERM_SETTING) {
        return term->target.row->type == SETTING_SWITCH ? switch_words : term->target.row->choices;
    }
    return term->kind == TERM_METRIC ? term->series.ref.metric->words : NULL;
}

static bool find_name(const struct setup *setup, struct term *term)
{
    struct problem problem;
    if (metric_ref_exists(setup, term->text)) {
        term->kind = TERM_METRIC;
        return metric_ref_find(setup, term->text, &term->series.ref, &problem);
    }
    if (target_exists(setup, term->text)) {
        term->kind = TERM_SETTING;
        return target_find(setup, term->text, &term->target, &problem);
    }
    return false;
}

/* The other side of its comparison as a metric or a setting, which may not be looked up yet. */
static struct term named_partner(const struct setup *setup, const struct term *term)
{
    const struct term *partner = term_partner(term);
    struct term named = {TERM_NUMBER, .text = partner != NULL ? partner->text : NULL};
    if (partner != NULL && partner->kind != TERM_WORD) {
        find_name(setup, &named);
    }
    return named;
}

/* `mill`, `on` or `none`, where the other side of the comparison can be that. */
static bool find_word(const struct term *partner, struct term *term)
{
    const char *const *words = term_words(partner);
    char *bare = words_bare(term->text);
    int place =
        words == switch_words ? words_switch(bare) : (words != NULL ? words_find(words, bare) : -1);
    bool is_none = partner->kind == TERM_SETTING && partner->target.row->can_be_none &&
                   words_match(bare, "none");
    free(bare);
    if (place >= 0 || is_none) {
        term->kind = TERM_WORD;
        term->number = is_none ? NO_LIMIT : (double)place;
    }
    return place >= 0 || is_none;
}

/* A word of the world such as `tank`, or `true` or `false`. */
static bool find_constant(struct term *term, struct node *node)
{
    struct phrase phrase;
    if (words_match(term->text, "true") || words_match(term->text, "false")) {
        term->kind = TERM_WORD;
        term->number = words_switch(term->text);
        node->type = TYPE_TRUTH;
        return true;
    }
    if (!phrase_find(term->text, &phrase) || !word_is_of_world(phrase.word)) {
        return false;
    }
    node->phrase = phrase;
    node->type = word_rows[phrase.word].gives;
    return true;
}

static bool refuse_name(const struct setup *setup, const struct term *term,
                        const struct term *partner, struct problem *problem)
{
    const char *const *words = term_words(partner);
    struct phrase phrase;
    if (words != NULL && words != switch_words) {
        problem_set_not_listed(problem, "choice", term->text, words);
    } else if (phrase_find(term->text, &phrase) && word_is_call(phrase.word)) {
        advise_on_name(&(struct guess){.typed = term->text}, problem);
    } else {
        struct problem as_setting;
        metric_ref_find(setup, term->text, &(struct metric_ref){0}, problem);
        target_find(setup, term->text, &(struct target){0}, &as_setting);
        *problem = problem->suggestion[0] == '\0' && as_setting.suggestion[0] != '\0' ? as_setting
                                                                                      : *problem;
    }
    return false;
}

static bool check_comparable(const struct term *term, struct problem *problem)
{
    return term->kind != TERM_SETTING ||
           setting_as_number(term->target.row, &(union setting_value){.species = 0},
                             &(double){0}) ||
           FAIL(problem,
                "%s cannot be compared; use a setting that is a number, a switch or a choice",
                term->text);
}

static bool read_window(const struct setup *setup, struct term *term, const struct node *node,
                        struct problem *problem)
{
    const struct term *items = term->all->items;
    const char *metric = items[node->operands[0]].text;
    struct metric_ref ref;
    int64_t ticks = 0;
    if (term_node(&items[node->operands[0]])->phrase.word != WORD_UNKNOWN) {
        return FAIL(problem,
                    "a window takes a metric; put `%.40s` in a [metric NAME], and name that",
                    metric);
    }
    if (!metric_ref_find(setup, metric, &ref, problem)) {
        return target_exists(setup, metric) &&
               FAIL(problem, "%.60s is a setting; a window takes a metric", metric);
    }
    if (!number_read_whole(items[node->operands[1]].text, 1, WINDOW_LIMIT, &ticks, problem)) {
        return false;
    }
    if (ref.metric->words != NULL) {
        return FAIL(problem, "%s is a word and has no %s; compare it as in %s = %s", metric,
                    word_rows[node->phrase.word].name, metric, ref.metric->words[0]);
    }
    enum word word = node->phrase.word;
    term->kind =
        word == WORD_CHANGE ? TERM_CHANGE : (enum term_kind)(TERM_MEAN + (word - WORD_MEAN));
    term->series = series_make(ref, (int)ticks + (word == WORD_CHANGE));
    return true;
}

static bool look_up(struct dialect *dialect, struct formula *formula, struct node *node,
                    const char *name, struct problem *problem)
{
    (void)name;
    const struct goal_names *names = (const struct goal_names *)dialect;
    make_terms(names->terms);
    struct term *term = &names->terms->items[node - formula->nodes];
    if (word_is_sum(node->phrase.word)) {
        return read_window(names->setup, term, node, problem);
    }
    struct term partner = named_partner(names->setup, term);
    if (find_word(&partner, term) || find_name(names->setup, term)) {
        node->type = term_words(term) == switch_words ? TYPE_TRUTH : TYPE_NUMBER;
        return check_comparable(term, problem);
    }
    return find_constant(term, node) || refuse_name(names->setup, term, &partner, problem);
}

/* A word such as a state can only be compared, and only with another of its list. */
static bool check_words(const struct term *term, struct problem *problem)
{
    const char *const *words = term_words(term);
    const struct term *partner = term_partner(term);
    if (words == NULL || words == switch_words || term_node(term)->parent == NO_NODE) {
        return true;
    }
    if (partner == NULL) {
        return FAIL(problem, "%s is a word; compare it as in %s = %s", term->text, term->text,
                    words[0]);
    }
    problem_set_not_listed(problem, "choice", partner->text, words);
    return partner->kind == TERM_WORD || term_words(partner) == words;
}

/* For `wall.tiles = 2x1`, the setting is what is wrong, and not the 2x1 that the parser stops at.
 */
static void blame_uncomparable(const struct setup *setup, const struct terms *terms,
                               struct problem *problem)
{
    for (int i = 0; i < terms->formula.count; i++) {
        struct term term = {TERM_NUMBER, .text = terms->items[i].text};
        if (terms->items[i].kind == TERM_FORMULA && find_name(setup, &term)) {
            check_comparable(&term, problem);
        }
    }
}

static bool read_terms(struct expression *expression, const struct setup *setup, const char *typed,
                       struct problem *problem)
{
    *expression = (struct expression){.terms = NEW(struct terms, 1)};
    struct terms *terms = expression->terms;
    struct goal_names names = {{DIALECT_GOAL, knows, look_up}, setup, terms};
    char *bare = words_bare(typed);
    bool good = *bare != '\0'
                    ? formula_read(&terms->formula, bare, &names.dialect, problem)
                    : FAIL(problem, "'' compares nothing; write it as in polarization > 0.8");
    free(bare);
    bool is_parsed = good || terms->items != NULL;
    make_terms(terms);
    if (!is_parsed) {
        blame_uncomparable(setup, terms, problem);
    }
    for (int i = 0; good && i < terms->formula.count; i++) {
        good = check_words(&terms->items[i], problem);
    }
    return good;
}

static void add_comparisons(struct expression *expression, const struct term *term)
{
    const struct terms *terms = expression->terms;
    const struct node *node = term_node(term);
    if (node->phrase.word == WORD_AND) {
        add_comparisons(expression, &terms->items[node->operands[0]]);
        add_comparisons(expression, &terms->items[node->operands[1]]);
        return;
    }
    struct comparison comparison = {
        term, {term, &terms->items[terms->formula.count]}, .relation = WORD_UNEQUAL};
    if (word_is_comparison(node->phrase.word)) {
        comparison.relation = node->phrase.word;
        for (int side = 0; side < 2; side++) {
            comparison.sides[side] = &terms->items[node->operands[side]];
        }
        for (int side = 0; side < 2; side++) {
            comparison.words = comparison.sides[side]->kind == TERM_WORD
                                   ? term_words(comparison.sides[1 - side])
                                   : comparison.words;
        }
    }
    APPEND(expression->comparisons, expression->count, comparison);
}

bool expression_read(struct expression *expression, const struct setup *setup, const char *typed,
                     struct problem *problem)
{
    if (!read_terms(expression, setup, typed, problem)) {
        return false;
    }
    const struct term *whole = expression_whole(expression);
    if (term_node(whole)->type != TYPE_TRUTH) {
        return FAIL(problem,
                    "'%.60s' compares nothing; use < <= > >= = or !=, as in polarization > 0.8",
                    whole->text);
    }
    add_comparisons(expression, whole);
    return true;
}

bool expression_read_value(struct expression *expression, const struct setup *setup,
                           const char *typed, struct problem *problem)
{
    return read_terms(expression, setup, typed, problem) &&
           node_expect(&expression->terms->formula, term_node(expression_whole(expression)),
                       TYPE_NUMBER, "record", problem);
}
