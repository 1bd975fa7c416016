#include "base/setting.h"

#include <float.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/shape.h"
#include "base/tiles.h"
#include "base/unicode.h"

#define LARGEST_SEED 9007199254740991
#define SMALLEST_SIDE 0.01

static bool read_number(const struct setting *row, const char *bare, float *place,
                        struct problem *problem)
{
    double number = NO_LIMIT;
    if (!(row->can_be_none && words_match(bare, "none")) && !number_read(bare, &number, problem)) {
        return false;
    }
    if (fabs(number) > FLT_MAX || (float)number < (float)row->low ||
        (float)number > (float)row->high) {
        return FAIL(problem, "%.40s is out of range; use a number from %s to %s", bare,
                    number_exact(row->low).text, number_exact(row->high).text);
    }
    *place = (float)number;
    return true;
}

static bool read_whole(const struct setting *row, const char *bare, int *place,
                       struct problem *problem)
{
    int64_t number = 0;
    if (!number_read_whole(bare, (int64_t)row->low, (int64_t)row->high, &number, problem)) {
        return false;
    }
    *place = (int)number;
    return true;
}

static bool read_switch(const char *bare, bool *place, struct problem *problem)
{
    if (words_switch(bare) < 0) {
        return FAIL(problem, "'%.40s' is not a switch position; write on or off", bare);
    }
    *place = words_switch(bare) == 1;
    return true;
}

static bool read_choice(const struct setting *row, const char *bare, int *place,
                        struct problem *problem)
{
    int choice = words_find(row->choices, bare);
    if (choice < 0 && words_switch(bare) >= 0) {
        choice = words_find(row->choices, words_switch(bare) == 1 ? "on" : "off");
    }
    if (choice < 0) {
        problem_set_not_listed(problem, "choice", bare, row->choices);
        return false;
    }
    *place = choice;
    return true;
}

/* The empty set is spelled as the row's default, which is `any` for prey and `none` for traits. */
static bool read_set(const struct setting *row, char *bare, const char *const *names,
                     uint64_t *place, struct problem *problem)
{
    uint64_t set = 0;
    char *rest = NULL;
    char *word = words_match(bare, row->initial) ? NULL : strtok_r(bare, " ,", &rest);
    for (; word != NULL; word = strtok_r(NULL, " ,", &rest)) {
        int found = words_find(names, word);
        if (found < 0) {
            const char *kind = row->type == SETTING_SPECIES ? "species" : "trait";
            problem_set_not_listed(problem, kind, word, names);
            return false;
        }
        set |= UINT64_C(1) << found;
    }
    *place = set;
    return true;
}

static bool read_size(const struct setting *row, const char *bare, vec3s *place,
                      struct problem *problem)
{
    double sides[AXES];
    if (!number_read_list(bare, AXES, sides, problem)) {
        return false;
    }
    for (int axis = 0; axis < AXES; axis++) {
        bool flat = axis == 2 && sides[axis] == 0;
        if (!flat && (sides[axis] < SMALLEST_SIDE || sides[axis] > row->high)) {
            return FAIL(problem, "%g is out of range; use sides from %g to %.0f, or depth 0",
                        sides[axis], SMALLEST_SIDE, row->high);
        }
    }
    *place = vector((float)sides[0], (float)sides[1], fabsf((float)sides[2]));
    return true;
}

static bool read_tiles(const struct setting *row, const char *bare, struct tiles *place,
                       struct problem *problem)
{
    double counts[2];
    bool good = number_read_list(bare, 2, counts, problem);
    for (int i = 0; i < 2 && good; i++) {
        good = counts[i] >= 1 && counts[i] <= row->high && counts[i] == floor(counts[i]);
    }
    if (!good) {
        return FAIL(problem,
                    "'%.40s' is not a wall; write COLSxROWS, such as 3x1, each from 1 "
                    "to %.0f",
                    bare, row->high);
    }
    *place = (struct tiles){(int)counts[0], (int)counts[1]};
    return true;
}

static char *printable_prose(const char *typed)
{
    char *prose = words_prose(typed);
    char *printable = unicode_printable(prose);
    free(prose);
    return printable;
}

static bool read_text(const struct setting *row, const char *typed, char **place,
                      struct problem *problem)
{
    char *text = row->normalize != NULL ? row->normalize(typed, problem) : printable_prose(typed);
    if (text == NULL) {
        return false;
    }
    free(*place);
    *place = text;
    return true;
}

static bool read_bare(const struct setting *row, char *bare, const char *const *names, void *place,
                      struct problem *problem)
{
    switch (row->type) {
    case SETTING_NUMBER:
        return read_number(row, bare, place, problem);
    case SETTING_WHOLE:
        return read_whole(row, bare, place, problem);
    case SETTING_SWITCH:
        return read_switch(bare, place, problem);
    case SETTING_CHOICE:
        return read_choice(row, bare, place, problem);
    case SETTING_SEED:
        return number_read_whole(bare, 0, LARGEST_SEED, place, problem);
    case SETTING_SIZE:
        return read_size(row, bare, place, problem);
    case SETTING_TILES:
        return read_tiles(row, bare, place, problem);
    case SETTING_SHAPE:
        return shape_read(bare, place, problem);
    case SETTING_WORD:
        snprintf(place, WORD_ROOM, "%s", bare);
        return true;
    default:
        return read_set(row, bare, names, place, problem);
    }
}

static bool refuse_empty(const struct setting *row, const char *typed, struct problem *problem)
{
    struct text range = {0};
    setting_write_range(row, &range);
    problem_set(problem, "the value is missing%s; write one (%s)",
                typed[0] == '#' ? ", since # starts a comment" : "", text_string(&range));
    text_free(&range);
    return false;
}

bool setting_read(const struct setting *row, const char *typed, const char *const *names,
                  void *place, struct problem *problem)
{
    if (typed[strspn(typed, " \t")] == '\0') {
        return refuse_empty(row, typed, problem);
    }
    if (setting_owns_text(row)) {
        return read_text(row, typed, place, problem);
    }
    char *bare = words_bare(typed);
    bool good = bare[0] != '\0' ? read_bare(row, bare, names, place, problem)
                                : refuse_empty(row, typed, problem);
    free(bare);
    return good;
}

void setting_reset(const struct setting *row, void *place)
{
    static const char *const no_names[] = {NULL};
    struct problem problem;
    if (!setting_read(row, row->initial, no_names, place, &problem)) {
        /* A bad default is a mistake in the code, such as in the table of a student's new rule. */
        fprintf(stderr, "shoal: the default of the setting %s: %s\n", row->name, problem.text);
        abort();
    }
}

bool setting_owns_text(const struct setting *row)
{
    return row->type == SETTING_PROSE || row->type == SETTING_SPRITE;
}

static void write_set(const struct setting *row, uint64_t set, const char *const *names,
                      struct text *text)
{
    const char *separator = "";
    for (int i = 0; names[i] != NULL; i++) {
        if (set >> i & 1) {
            text_print(text, "%s%s", separator, names[i]);
            separator = " ";
        }
    }
    text_add(text, set == 0 ? row->initial : "");
}

static void write_size(const vec3s *size, struct text *text)
{
    text_print(text, "%s %s %s", number_exact_float(size->x).text, number_exact_float(size->y).text,
               number_exact_float(size->z).text);
}

static void write_number(const struct setting *row, float number, struct text *text)
{
    bool none = row->can_be_none && number >= NO_LIMIT;
    text_print(text, "%s", none ? "none" : number_exact_float(number).text);
}

void setting_write(const struct setting *row, const void *place, const char *const *names,
                   struct text *text)
{
    const struct tiles *tiles = place;
    char *const *string = place;
    switch (row->type) {
    case SETTING_NUMBER:
        write_number(row, *(const float *)place, text);
        break;
    case SETTING_WHOLE:
        text_print(text, "%d", *(const int *)place);
        break;
    case SETTING_SWITCH:
        text_add(text, *(const bool *)place ? "on" : "off");
        break;
    case SETTING_CHOICE:
        text_add(text, row->choices[*(const int *)place]);
        break;
    case SETTING_SPECIES:
    case SETTING_TRAITS:
        write_set(row, *(const uint64_t *)place, names, text);
        break;
    case SETTING_SEED:
        text_print(text, "%" PRId64, *(const int64_t *)place);
        break;
    case SETTING_SIZE:
        write_size(place, text);
        break;
    case SETTING_TILES:
        text_print(text, "%dx%d", tiles->columns, tiles->rows);
        break;
    case SETTING_SHAPE:
        shape_write(place, text);
        break;
    case SETTING_WORD:
        text_add(text, place);
        break;
    case SETTING_PROSE:
        words_write_prose(text, *string);
        break;
    case SETTING_SPRITE:
        text_add(text, *string);
        break;
    }
}

void setting_write_range(const struct setting *row, struct text *text)
{
    static const char *const forms[] = {[SETTING_SWITCH] = "on or off",
                                        [SETTING_SPECIES] = "names of species",
                                        [SETTING_TRAITS] = "names of traits",
                                        [SETTING_SEED] = "a whole number",
                                        [SETTING_SIZE] = "X Y Z",
                                        [SETTING_TILES] = "COLSxROWS",
                                        [SETTING_SHAPE] = "a shape",
                                        [SETTING_WORD] = "a name",
                                        [SETTING_PROSE] = "text",
                                        [SETTING_SPRITE] = "a sprite"};
    if (row->type == SETTING_NUMBER || row->type == SETTING_WHOLE) {
        text_print(text, "%s to %s%s", number_exact(row->low).text, number_exact(row->high).text,
                   row->can_be_none ? ", or none" : "");
    } else if (row->type == SETTING_CHOICE) {
        char *choices = words_list(row->choices);
        text_add(text, choices);
        free(choices);
    } else {
        text_add(text, forms[row->type]);
    }
}

bool setting_as_number(const struct setting *row, const void *place, double *number)
{
    switch (row->type) {
    case SETTING_NUMBER:
        /* Converted through its digits, so that a typed 0.1 compares equal to 0.1 and not to the
         * nearest float. */
        *number = strtod(number_exact_float(*(const float *)place).text, NULL);
        return true;
    case SETTING_WHOLE:
    case SETTING_CHOICE:
        *number = *(const int *)place;
        return true;
    case SETTING_SWITCH:
        *number = *(const bool *)place;
        return true;
    case SETTING_SEED:
        *number = (double)*(const int64_t *)place;
        return true;
    default:
        return false;
    }
}
