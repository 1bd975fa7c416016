#include "sim/own/definition_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "sim/own/own_rule.h"

/* Adds the line with this number, and its newline. */
static void add_numbered_line(struct text *lines, const char *text, int number)
{
    for (int i = 0; i < number; i++) {
        text = strchr(text, '\n') + 1;
    }
    text_print(lines, "%.*s\n", (int)strcspn(text, "\n"), text);
}

/* Adds the lines from `first` up to `end` whose keys the old text lacks. */
static void add_new_lines(struct text *amended, const struct definition_lines *old,
                          const char *amendment, const struct definition_lines *changes, int first,
                          int end)
{
    for (int i = first; i < end; i++) {
        if (definition_find_key(old, changes->items[i].key) < 0) {
            add_numbered_line(amended, amendment, changes->items[i].number);
        }
    }
}

/* A let may use the new lines above it, so those go in before it. */
char *definition_amend(const char *text, const char *amendment)
{
    struct definition_lines old = definition_split(text);
    struct definition_lines changes = definition_split(amendment);
    struct text amended = {0};
    int added = 0;
    for (int i = 0; i < old.count; i++) {
        int change = definition_find_key(&changes, old.items[i].key);
        if (change > added && own_key_of(old.items[i].key) == KEY_LET) {
            add_new_lines(&amended, &old, amendment, &changes, added, change);
            added = change;
        }
        if (change >= 0) {
            add_numbered_line(&amended, amendment, changes.items[change].number);
        } else {
            add_numbered_line(&amended, text, old.items[i].number);
        }
    }
    add_new_lines(&amended, &old, amendment, &changes, added, changes.count);
    definition_lines_free(&old);
    definition_lines_free(&changes);
    return text_take(&amended);
}

char *definition_spell(const char *text)
{
    struct text spelled = {0};
    char *copy = string_copy(text);
    for (char *rest = copy; rest != NULL;) {
        const char *line = string_trim(strsep(&rest, "\n"));
        text_add(&spelled, *line != '\0' && spelled.length > 0 ? " | " : "");
        for (; *line != '\0'; line++) {
            text_add_bytes(&spelled, line, 1);
            text_add(&spelled, *line == '|' ? "|" : "");
        }
    }
    free(copy);
    text_add(&spelled, spelled.length == 0 ? EMPTY_DEFINITION : "");
    return text_take(&spelled);
}

/* Takes the first line from what is spelled. */
static char *next_spelled_line(const char **spelled)
{
    struct text line = {0};
    const char *cursor = *spelled;
    while (*cursor != '\0' && (*cursor != '|' || cursor[1] == '|')) {
        text_add_letter(&line, *cursor);
        cursor += *cursor == '|' ? 2 : 1;
    }
    *spelled = cursor + (*cursor == '|');
    char *typed = text_take(&line);
    char *printable = unicode_printable(string_trim(typed));
    free(typed);
    return printable;
}

char *definition_unspell(const char *spelled, const char *old)
{
    struct text text = {0};
    if (words_match(spelled, EMPTY_DEFINITION)) {
        return string_copy("");
    }
    bool is_force = definition_key_length(spelled) == 0 && strspn(spelled, ";#") == 0;
    text_add(&text, is_force ? "force = " : "");
    do {
        char *line = next_spelled_line(&spelled);
        text_print(&text, "%s\n", line);
        free(line);
    } while (*spelled != '\0');
    char *whole =
        is_force ? definition_amend(old, text_string(&text)) : string_copy(text_string(&text));
    text_free(&text);
    return whole;
}
