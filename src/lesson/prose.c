#include "lesson/prose.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "scene/expression.h"

#define DIGITS_SHOWN 3

bool prose_add(char **prose, const char *typed, struct problem *problem)
{
    if (strlen(*prose) + strlen(typed) > LONGEST_PROSE) {
        return FAIL(problem, "the text is over %d bytes long; share it between steps",
                    LONGEST_PROSE);
    }
    char *more = words_prose(typed);
    bool needs_space = **prose != '\0' && !string_ends_with(*prose, "\n");
    char *joined = *more == '\0' ? string_print("%s%s", *prose, needs_space ? "\n\n" : "")
                                 : string_print("%s%s%s", *prose, needs_space ? " " : "", more);
    free(more);
    free(*prose);
    *prose = joined;
    return true;
}

/* Reads the formula that starts after `brace`. The caller frees it either way. */
static bool read_value(struct expression *value, const char *brace, const struct setup *setup,
                       struct problem *problem)
{
    const char *end = strchr(brace, '}');
    if (end == NULL) {
        return FAIL(problem, "a { has no }; write a value as in {polarization}");
    }
    char *formula = string_copy_part(brace + 1, (size_t)(end - brace - 1));
    bool good = expression_read_value(value, setup, formula, problem);
    free(formula);
    return good && (expression_memory(value) == 0 ||
                    FAIL(problem, "a value in braces is of this tick alone; take the window out"));
}

bool prose_check_values(const char *prose, const struct setup *setup, struct problem *problem)
{
    bool good = true;
    for (const char *brace = strchr(prose, '{'); good && brace != NULL;
         brace = strchr(brace + 1, '{')) {
        struct expression value = {0};
        good = read_value(&value, brace, setup, problem);
        expression_free(&value);
    }
    return good;
}

/* A value is missing if nobody is left to measure, or a student's rule has lost that name. */
static void add_value(struct text *text, const char *brace, struct world *world)
{
    struct expression value = {0};
    double number = NAN;
    if (read_value(&value, brace, &world->setup, &(struct problem){0})) {
        term_value(expression_whole(&value), world, &number);
    }
    if (isnan(number)) {
        text_add(text, "-");
    } else if (term_words(expression_whole(&value)) != NULL) {
        text_add(text, term_words(expression_whole(&value))[(int)number]);
    } else {
        bool is_exact = number == floor(number) || expression_whole(&value)->kind == TERM_SETTING;
        double rounded = round(number * 100) / 100;
        text_add(text,
                 (is_exact ? number_tidy(number) : number_significant(rounded, DIGITS_SHOWN)).text);
    }
    expression_free(&value);
}

char *prose_with_values(const char *prose, struct world *world)
{
    struct text text = {0};
    for (const char *brace = strchr(prose, '{'); brace != NULL; brace = strchr(prose, '{')) {
        text_print(&text, "%.*s", (int)(brace - prose), prose);
        add_value(&text, brace, world);
        prose = strchr(brace, '}') + 1;
    }
    text_add(&text, prose);
    return text_take(&text);
}
