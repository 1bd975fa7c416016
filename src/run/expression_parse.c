/* Reading an expression. */
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "run/expression.h"

/* The longer signs come first, so that <= is never taken for <. */
const char *const relation_signs[] = {"<=", ">=", "!=", "<", ">", "=", NULL};

static const char *const window_names[] = {"mean", "min", "max", "change", NULL};
static const char *const switch_words[] = {"off", "on", NULL};

static bool read_number(const char *text, double *number, struct problem *problem)
{
    if (strchr(text, ',') != NULL) {
        return FAIL(problem,
                    "'%.40s' has a comma; in an expression write decimals with a point, and "
                    "join comparisons with `and`",
                    text);
    }
    return number_read(text, number, problem);
}

static bool find_metric(const struct setup *setup, const char *name, struct metric_ref *ref,
                        struct problem *problem)
{
    if (metric_ref_find(setup, name, ref, problem)) {
        return true;
    }
    if (target_find(setup, name, &(struct target){0}, &(struct problem){0})) {
        problem_set(problem, "%.60s is a setting; a window takes a metric", name);
    }
    return false;
}

static bool read_window(struct term *term, const struct setup *setup, char *text,
                        struct problem *problem)
{
    const char *name = string_trim(strsep(&text, "("));
    int kind = words_find(window_names, name);
    if (kind < 0) {
        problem_set_not_listed(problem, "function", name, window_names);
        return false;
    }
    const char *metric = string_trim(strsep(&text, ","));
    const char *ticks = text != NULL ? strsep(&text, ")") : "";
    if (text == NULL || *text != '\0' || strchr(ticks, ',') != NULL) {
        return FAIL(problem, "'%.60s' is not a window; write %s(METRIC, TICKS)", term->text, name);
    }
    struct metric_ref ref;
    int64_t length = 0;
    if (!find_metric(setup, metric, &ref, problem) ||
        !number_read_whole(ticks, 1, WINDOW_LIMIT, &length, problem)) {
        return false;
    }
    if (ref.metric->words != NULL) {
        return FAIL(problem, "%s is a word and has no %s; compare it as in %s = %s", metric, name,
                    metric, ref.metric->words[0]);
    }
    term->kind = (enum term_kind)(TERM_MEAN + kind);
    term->series = series_make(ref, (int)length + (term->kind == TERM_CHANGE));
    return true;
}

/* A name that is neither a metric nor a setting may be a word such as `mill`. That is checked
 * later, against the words that the other side of the comparison can be. */
static bool read_term(struct term *term, const struct setup *setup, char *text,
                      struct problem *problem)
{
    text = string_trim(text);
    term->text = string_copy(text);
    if (*text == '\0') {
        return FAIL(problem,
                    "one side of a comparison is missing; write it as in polarization > 0.8");
    }
    if (strchr(text, '(') != NULL) {
        return read_window(term, setup, text, problem);
    }
    if (strchr("0123456789+-.", *text) != NULL) {
        return read_number(text, &term->number, problem);
    }
    if (metric_ref_find(setup, text, &term->series.ref, problem)) {
        term->kind = TERM_METRIC;
    } else {
        term->kind = target_find(setup, text, &term->target, problem) ? TERM_SETTING : TERM_WORD;
    }
    return true;
}

static const char *const *words_of(const struct term *term)
{
    if (term->kind == TERM_SETTING) {
        return term->target.row->type == SETTING_SWITCH ? switch_words : term->target.row->choices;
    }
    return term->kind == TERM_METRIC ? term->series.ref.metric->words : NULL;
}

static int place_among(const char *const *words, const char *typed)
{
    char *bare = words_bare(typed);
    int place = words == switch_words ? words_switch(bare) : words_find(words, bare);
    free(bare);
    return place;
}

static bool refuse_name(const struct setup *setup, const char *name, struct problem *problem)
{
    struct problem as_setting;
    metric_ref_find(setup, name, &(struct metric_ref){0}, problem);
    target_find(setup, name, &(struct target){0}, &as_setting);
    if (problem->suggestion[0] == '\0' && as_setting.suggestion[0] != '\0') {
        *problem = as_setting;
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

static bool settle_term(struct comparison *comparison, int side, const struct setup *setup,
                        struct problem *problem)
{
    struct term *term = &comparison->sides[side];
    const struct term *partner = &comparison->sides[1 - side];
    const char *const *words = words_of(partner);
    int word = words != NULL ? place_among(words, term->text) : -1;
    if (word >= 0) {
        term->kind = TERM_WORD;
        term->number = word;
        comparison->words = words;
    } else if (term->kind == TERM_WORD && partner->kind == TERM_SETTING &&
               partner->target.row->can_be_none && words_match(term->text, "none")) {
        term->number = NO_LIMIT;
    } else if (words != NULL && words != switch_words && words_of(term) != words) {
        problem_set_not_listed(problem, "choice", term->text, words);
        return false;
    } else if (term->kind == TERM_WORD) {
        return refuse_name(setup, term->text, problem);
    }
    return check_comparable(term, problem);
}

static bool read_comparison(struct comparison *comparison, const struct setup *setup, char *text,
                            struct problem *problem)
{
    char *sign = text + strcspn(text, "<>=!");
    int relation = 0;
    while (relation_signs[relation] != NULL &&
           !string_starts_with(sign, relation_signs[relation])) {
        relation++;
    }
    if (relation_signs[relation] == NULL) {
        return FAIL(problem,
                    "'%.60s' compares nothing; use < <= > >= = or !=, as in polarization > 0.8",
                    string_trim(text));
    }
    char *right = sign + (string_starts_with(sign, "==") ? 2 : strlen(relation_signs[relation]));
    if (strpbrk(right, "<>=!") != NULL) {
        return FAIL(problem, "'%.60s' has two signs; join comparisons with `and`",
                    string_trim(text));
    }
    *sign = '\0';
    comparison->relation = (enum relation)relation;
    if (!read_term(&comparison->sides[0], setup, text, problem)) {
        return false;
    }
    if (!read_term(&comparison->sides[1], setup, right, problem)) {
        /* For `wall.tiles = 2x1`, report that the setting cannot be compared, not the 2x1. */
        check_comparable(&comparison->sides[0], problem);
        return false;
    }
    /* The side that may be a word is checked first, so that a misspelt name is what is reported. */
    int first = comparison->sides[0].kind == TERM_WORD ? 0 : 1;
    return settle_term(comparison, first, setup, problem) &&
           settle_term(comparison, 1 - first, setup, problem);
}

/* Replaces the one-character signs that a word processor makes of <=, >= and !=. The caller frees
 * the result. */
static char *with_plain_signs(const char *typed)
{
    static const char *const signs[] = {"\u2264", "\u2265", "\u2260"};
    struct text text = {0};
    while (*typed != '\0') {
        int sign = 0;
        while (sign < COUNT_OF(signs) && !string_starts_with(typed, signs[sign])) {
            sign++;
        }
        if (sign < COUNT_OF(signs)) {
            text_add(&text, relation_signs[sign]);
            typed += strlen(signs[sign]);
        } else {
            text_add_letter(&text, *typed++);
        }
    }
    char *bare = words_bare(text_string(&text));
    text_free(&text);
    return bare;
}

bool expression_parse(struct expression *expression, const struct setup *setup, const char *typed,
                      struct problem *problem)
{
    *expression = (struct expression){0};
    char *bare = with_plain_signs(typed);
    bool good =
        strlen(bare) <= EXPRESSION_LIMIT ||
        FAIL(problem, "the expression is too long; keep to %d characters", EXPRESSION_LIMIT);
    for (char *part = bare; good && part != NULL;) {
        char *joint = strcasestr(part, " and ");
        if (joint != NULL) {
            *joint = '\0';
        }
        APPEND(expression->comparisons, expression->count, (struct comparison){0});
        good =
            read_comparison(&expression->comparisons[expression->count - 1], setup, part, problem);
        part = joint != NULL ? joint + strlen(" and ") : NULL;
    }
    free(bare);
    return good;
}
