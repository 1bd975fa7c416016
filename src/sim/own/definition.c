#include "sim/own/definition.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "formula/lexer.h"

#define SPACES " \t"
#define TIMES_SIGN 0xD7

const char *const definition_kinds[] = {"rule", "metric", NULL};

/* A formula can have an = too, but only after other signs. */
size_t definition_key_length(const char *line)
{
    size_t length = 0;
    while (is_name_byte(line[length]) ||
           (line[length] != '\0' && strchr(SPACES ".-", line[length]) != NULL)) {
        length++;
    }
    return line[length] == '=' && line[length + 1] != '=' ? length : 0;
}

static char *trimmed_copy(const char *start, size_t length)
{
    char *part = string_copy_part(start, length);
    char *copy = string_copy(string_trim(part));
    free(part);
    return copy;
}

/* words_plain would make a letter x of the sign for times. */
char *definition_plain_line(const char *typed)
{
    struct text line = {0};
    while (*typed != '\0') {
        uint32_t character = unicode_next(&typed);
        unicode_add(&line, character == TIMES_SIGN ? '*' : unicode_plain(character));
    }
    return text_take(&line);
}

static struct definition_line split_line(const char *typed, int number)
{
    struct definition_line line = {.whole = definition_plain_line(typed), .number = number};
    size_t length = definition_key_length(line.whole);
    const char *rest = length > 0 ? line.whole + length + 1 : line.whole;
    const char *comment = rest + strcspn(rest, ";#");
    comment += *comment != '\0';
    line.key = trimmed_copy(line.whole, length);
    line.comment = trimmed_copy(comment, strlen(comment));
    line.value = words_bare(rest);
    const char *found = strstr(rest, line.value);
    line.value_start = (int)((found != NULL ? found : rest) - line.whole);
    if (words_match(line.key, "about")) {
        char *prose = trimmed_copy(strchr(typed, '=') + 1, strlen(strchr(typed, '=') + 1));
        free(line.value);
        line.value = words_prose(prose);
        free(prose);
    }
    return line;
}

static void free_line(struct definition_line *line)
{
    free(line->whole);
    free(line->key);
    free(line->value);
    free(line->comment);
}

struct definition_lines definition_split(const char *text)
{
    struct definition_lines lines = {0};
    char *copy = string_copy(text);
    char *rest = copy;
    for (int number = 0; rest != NULL; number++) {
        struct definition_line line = split_line(strsep(&rest, "\n"), number);
        if (strcspn(line.whole, ";#") > strspn(line.whole, SPACES)) {
            APPEND(lines.items, lines.count, line);
        } else {
            free_line(&line);
        }
    }
    free(copy);
    return lines;
}

void definition_lines_free(struct definition_lines *lines)
{
    for (int i = 0; i < lines->count; i++) {
        free_line(&lines->items[i]);
    }
    free(lines->items);
    *lines = (struct definition_lines){0};
}

int definition_find_key(const struct definition_lines *lines, const char *key)
{
    for (int i = 0; i < lines->count; i++) {
        if (words_match(lines->items[i].key, key)) {
            return i;
        }
    }
    return -1;
}

bool definition_line_is_new(const struct definition_lines *lines, int place,
                            struct problem *problem)
{
    const char *key = lines->items[place].key;
    return definition_find_key(lines, key) == place ||
           FAIL(problem,
                "there is a line for `%.40s` already; keep one of the two, or join them with `+`",
                key);
}

static bool blame(const struct definition_line *line, int start, int length,
                  struct problem *problem)
{
    problem->place = (struct text_place){true, line->number, start, length};
    problem_show_place(problem, line->whole);
    return false;
}

bool definition_blame_key(const struct definition_line *line, struct problem *problem)
{
    const char *marked = line->key[0] != '\0' ? line->key : line->value;
    return blame(line, (int)strspn(line->whole, SPACES), (int)strlen(marked), problem);
}

bool definition_blame_value(const struct definition_line *line, struct problem *problem)
{
    struct text_place place = problem->place;
    return place.is_known ? blame(line, line->value_start + place.start, place.length, problem)
                          : blame(line, line->value_start, (int)strlen(line->value), problem);
}

bool definition_read_formula(const struct definition_line *line, struct formula *formula,
                             struct dialect *dialect, struct problem *problem)
{
    formula_free(formula);
    if (formula_read(formula, line->value, dialect, problem)) {
        return true;
    }
    formula_free(formula);
    return definition_blame_value(line, problem);
}

bool definition_check_length(const char *text, struct problem *problem)
{
    return strlen(text) <= DEFINITION_LIMIT ||
           FAIL(problem, "its lines are too long; keep to %d bytes in all", DEFINITION_LIMIT);
}

bool own_name_check(const char *name, const char *extra, struct problem *problem)
{
    bool is_plain = name[0] != '\0' && strchr("0123456789-", name[0]) == NULL;
    for (const char *byte = name; *byte != '\0'; byte++) {
        is_plain &= is_name_byte(*byte) || strchr(extra, *byte) != NULL;
    }
    for (const char *cursor = name; *cursor != '\0';) {
        is_plain &= !unicode_is_control(unicode_next(&cursor));
    }
    if (!is_plain) {
        return FAIL(problem,
                    "'%.40s' cannot be a name; use one word of letters, digits and _, starting "
                    "with a letter",
                    name);
    }
    return strlen(name) <= LONGEST_OWN_NAME ||
           FAIL(problem, "the name '%.40s' is too long; keep to %d bytes", name, LONGEST_OWN_NAME);
}
