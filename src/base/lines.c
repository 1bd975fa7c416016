#include "base/lines.h"

#include <math.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"

void lines_add(struct lines *lines, char *line)
{
    APPEND(lines->items, lines->count, line);
}

void lines_add_once(struct lines *lines, char *line)
{
    if (lines_find(lines, line) < 0) {
        lines_add(lines, line);
    } else {
        free(line);
    }
}

int lines_find(const struct lines *lines, const char *line)
{
    for (int i = 0; i < lines->count; i++) {
        if (string_equal(lines->items[i], line)) {
            return i;
        }
    }
    return -1;
}

void lines_remove(struct lines *lines, const char *line)
{
    int place = lines_find(lines, line);
    if (place < 0) {
        return;
    }
    free(lines->items[place]);
    lines->count--;
    for (int i = place; i < lines->count; i++) {
        lines->items[i] = lines->items[i + 1];
    }
}

struct lines lines_copy(const struct lines *lines)
{
    struct lines copy = {0};
    for (int i = 0; i < lines->count; i++) {
        lines_add(&copy, string_copy(lines->items[i]));
    }
    return copy;
}

char *lines_join(const struct lines *lines, const char *separator)
{
    struct text all = {0};
    for (int i = 0; i < lines->count; i++) {
        text_join(&all, separator, lines->items[i]);
    }
    return text_take(&all);
}

void lines_free(struct lines *lines)
{
    for (int i = 0; i < lines->count; i++) {
        free(lines->items[i]);
    }
    free(lines->items);
    *lines = (struct lines){0};
}

void table_add(struct table *table, struct lines row)
{
    APPEND(table->rows, table->count, row);
}

void table_free(struct table *table)
{
    for (int i = 0; i < table->count; i++) {
        lines_free(&table->rows[i]);
    }
    free(table->rows);
    *table = (struct table){0};
}

char *table_number(double number)
{
    return string_copy(isnan(number) ? "" : number_exact(number).text);
}

void lines_cut(struct lines *lines, int count)
{
    while (lines->count > count && lines->count > 0) {
        free(lines->items[--lines->count]);
    }
}
