#include "base/parts.h"

#include <stdlib.h>

void parts_add(struct text *line, const char *name, char *value)
{
    text_join(line, "; ", name);
    text_add(line, " ");
    for (const char *letter = value; *letter != '\0'; letter++) {
        text_add_letter(line, *letter);
        text_add(line, *letter == ';' ? ";" : "");
    }
    free(value);
}

struct lines parts_all(const char *line, const char *name)
{
    struct lines values = {0};
    while (*line != '\0') {
        struct text text = {0};
        for (; *line != '\0' && (*line != ';' || line[1] == ';'); line += 1 + (*line == ';')) {
            text_add_letter(&text, *line);
        }
        line += *line == ';';
        char *whole = text_take(&text);
        char *value = string_trim(whole);
        if (string_equal(string_next_word(&value), name)) {
            lines_add(&values, string_copy(value));
        }
        free(whole);
    }
    return values;
}

char *parts_first(const char *line, const char *name)
{
    struct lines values = parts_all(line, name);
    char *value = string_copy(values.count > 0 ? values.items[0] : "");
    lines_free(&values);
    return value;
}
