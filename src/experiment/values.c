#include "experiment/values.h"

#include <ctype.h>
#include <string.h>

#include "base/lines.h"
#include "base/number.h"
#include "scene/change.h"

#define USUAL_STEPS 10
#define STEPS_FOR_NONE 20 /* stands in for a setting that has no limit */

/* A suggestion reaches this many times the present value. More animals or a longer radius cost far
 * more time, so those do not go as high. */
#define USUAL_REACH 5
#define COSTLY_REACH 2

struct steps {
    double from;
    double to;
    double step;
};

static void write_steps(struct steps steps, char values[WORD_ROOM])
{
    snprintf(values, WORD_ROOM, "%s:%s:%s", number_tidy(steps.from).text,
             number_tidy(steps.to).text, number_tidy(steps.step).text);
}

/* False for a list. */
static bool read_steps(const char *values, struct steps *steps)
{
    char *end = NULL;
    steps->from = strtod(values, &end);
    steps->to = *end == ':' ? strtod(end + 1, &end) : NAN;
    steps->step = *end == ':' ? strtod(end + 1, &end) : NAN;
    return isfinite(steps->from) && isfinite(steps->to) && isfinite(steps->step);
}

static double usual_step(double span, bool is_whole)
{
    double step = span != 0 ? number_round_step(fabs(span), USUAL_STEPS + 2) : 1;
    return copysign(is_whole ? fmax(step, 1) : step, span);
}

static bool is_accepted(const struct setup *setup, const struct target *target, const char *value)
{
    struct setup trial;
    setup_copy(&trial, setup);
    bool accepted = change_make(&trial, target, value, &(struct problem){0});
    setup_free(&trial);
    return accepted;
}

static double present_value(const struct setup *setup, const struct target *target)
{
    double value = 0;
    if (target_place(setup, target) != NULL) {
        setting_as_number(target->row, target_place(setup, target), &value);
    }
    return value;
}

static struct steps steps_round(const struct setup *setup, const struct target *target)
{
    const struct setting *row = target_row(setup, target);
    double now = present_value(setup, target);
    double unit = row->step > 0 ? row->step : 1;
    bool is_whole = row->type == SETTING_WHOLE;
    bool is_costly = is_whole || (row->unit != NULL && string_equal(row->unit, "units"));
    bool is_bounded = row->high <= 1 || (row->unit != NULL && string_equal(row->unit, "degrees"));
    double far = now * (is_costly ? COSTLY_REACH : USUAL_REACH);
    if (now == 0 || now >= NO_LIMIT) {
        far = unit * STEPS_FOR_NONE;
    }
    far = is_bounded && now >= 0 ? row->high : fmin(fmax(far, row->low), row->high);
    double step = is_bounded && row->high > 1 ? 2 * unit : fabs(usual_step(far, is_whole));
    struct steps steps = {ceil(fmin(far, 0) / step - 1e-9) * step,
                          floor(fmax(far, 0) / step + 1e-9) * step, step};
    /* With no animals there would be nothing to measure. */
    steps.from += string_equal(row->name, "count") ? step : 0;
    return steps;
}

static void suggest_numbers(const struct setup *setup, const struct target *target, bool few,
                            char values[WORD_ROOM])
{
    struct steps steps = steps_round(setup, target);
    while (steps.from < steps.to && !is_accepted(setup, target, number_tidy(steps.from).text)) {
        steps.from += steps.step;
    }
    while (steps.to > steps.from && !is_accepted(setup, target, number_tidy(steps.to).text)) {
        steps.to -= steps.step;
    }
    double half = floor((steps.to - steps.from) / steps.step / 2 + 1e-9) * steps.step;
    if (few && half > 0) {
        snprintf(values, WORD_ROOM, "%s,%s,%s", number_tidy(steps.from).text,
                 number_tidy(steps.from + half).text, number_tidy(steps.to).text);
    } else {
        write_steps(steps, values);
    }
}

void values_suggest(const struct setup *setup, const struct target *target, bool few,
                    char values[WORD_ROOM])
{
    static const char *const off_and_on[] = {"off", "on", NULL};
    const char *const *words =
        target->row->type == SETTING_SWITCH ? off_and_on : target->row->choices;
    if (words == NULL) {
        suggest_numbers(setup, target, few, values);
        return;
    }
    struct text list = {0};
    for (; *words != NULL; words++) {
        if (is_accepted(setup, target, *words)) {
            text_join(&list, ",", *words);
        }
    }
    snprintf(values, WORD_ROOM, "%s", text_string(&list));
    text_free(&list);
}

/* Puts a colon for each of the other signs of a range: 2-4 and 2..4. */
static void mark_ranges(char *text)
{
    for (char *letter = text; *letter != '\0'; letter++) {
        bool is_dash = *letter == '-' && letter > text &&
                       (isdigit((unsigned char)letter[-1]) || letter[1] == ' ');
        if (letter[0] == '.' && letter[1] == '.') {
            memset(letter, ':', strspn(letter, "."));
        } else if (is_dash) {
            *letter = ':';
        }
    }
}

/* The values, without the words between them. */
static struct lines split_values(char *text, const char *separators)
{
    static const char *const fillers[] = {"from",  "to", "by",  "in", "step",
                                          "steps", "of", "and", NULL};
    struct lines words = {0};
    char *rest = NULL;
    for (char *word = strtok_r(text, separators, &rest); word != NULL;
         word = strtok_r(NULL, separators, &rest)) {
        word[strlen(word) - string_ends_with(word, ",")] = '\0';
        if (*word != '\0' && words_find(fillers, word) < 0) {
            lines_add(&words, string_copy(word));
        }
    }
    return words;
}

static bool read_range(const struct lines *words, bool are_whole, char values[WORD_ROOM],
                       struct problem *problem)
{
    struct steps steps = {0};
    if (words->count < 2 || words->count > 3) {
        return FAIL(problem, "a range has two ends; write 2 to 4, or 2 to 4 by 0.25");
    }
    if (!number_read(words->items[0], &steps.from, problem) ||
        !number_read(words->items[1], &steps.to, problem)) {
        return false;
    }
    steps.step = usual_step(steps.to - steps.from, are_whole);
    if (words->count == 3 && !number_read(words->items[2], &steps.step, problem)) {
        return false;
    }
    steps.step = copysign(steps.step, steps.to - steps.from);
    write_steps(steps, values);
    return true;
}

static bool read_list(const struct lines *words, char values[WORD_ROOM], struct problem *problem)
{
    char *list = lines_join(words, ",");
    bool good = words->count > 1 ||
                FAIL(problem, "an experiment needs two values or more; write 2 to 4, or 1, 2, 5");
    good = good && (strlen(list) < WORD_ROOM ||
                    FAIL(problem, "the list is too long; give a range, such as 2 to 4"));
    if (good) {
        snprintf(values, WORD_ROOM, "%s", list);
    }
    free(list);
    return good;
}

bool values_read(const char *typed, bool are_whole, char values[WORD_ROOM], struct problem *problem)
{
    char *text = words_bare(typed);
    mark_ranges(text);
    bool is_range = strchr(text, ':') != NULL || strcasestr(text, " to ") != NULL;
    struct lines words = split_values(text, is_range ? " :" : " ,");
    bool good = is_range ? read_range(&words, are_whole, values, problem)
                         : read_list(&words, values, problem);
    lines_free(&words);
    free(text);
    return good;
}

bool values_change_step(char values[WORD_ROOM], bool are_whole, int way)
{
    struct steps steps;
    if (!read_steps(values, &steps) || steps.step == 0) {
        return false;
    }
    /* Round steps are 2 to 2.5 times apart, so these factors land on the next one. */
    double step = number_round_step(fabs(steps.step) * (way > 0 ? 0.39 : 1.1), 1);
    if ((are_whole && step < 1) || step > fabs(steps.to - steps.from) || step < 1e-9) {
        return false;
    }
    steps.step = copysign(step, steps.step);
    write_steps(steps, values);
    return true;
}

char *values_in_words(const char *values)
{
    struct steps steps;
    if (read_steps(values, &steps) && steps.step != 0) {
        steps.to = steps.from + floor((steps.to - steps.from) / steps.step + 1e-9) * steps.step;
        steps.to = fabs(steps.to) < fabs(steps.step) * 1e-9 ? 0 : steps.to;
        return string_print("%s to %s, in steps of %s", number_tidy(steps.from).text,
                            number_tidy(steps.to).text, number_tidy(fabs(steps.step)).text);
    }
    struct text words = {0};
    for (; *values != '\0'; values++) {
        text_add_letter(&words, *values);
        text_add(&words, *values == ',' ? " " : "");
    }
    return text_take(&words);
}
