/* A list of strings that owns them, and a table made of such lists. Start each as {0}. */
#pragma once

struct lines {
    char **items;
    int count;
};

/* Takes ownership of the line. */
void lines_add(struct lines *lines, char *line);

/* The same, but a line that is there already is freed instead. */
void lines_add_once(struct lines *lines, char *line);

/* Takes out the first line that equals this one, if any does. */
void lines_remove(struct lines *lines, const char *line);

/* Keeps only the first `count`, if it has more. */
void lines_cut(struct lines *lines, int count);

/* -1 if it is not there. */
int lines_find(const struct lines *lines, const char *line);
struct lines lines_copy(const struct lines *lines);
void lines_free(struct lines *lines);

/* The caller frees it. */
char *lines_join(const struct lines *lines, const char *separator);

/* The first row is the header. */
struct table {
    struct lines *rows;
    int count;
};

/* Takes ownership of the row. */
void table_add(struct table *table, struct lines row);
void table_free(struct table *table);

/* A number with all its digits, or nothing for a missing one. The caller frees it. */
char *table_number(double number);
