/* The text of a scene's own rule or metric: lines of `key = value`, as in its section of a file. */
#pragma once

#include "base/problem.h"
#include "formula/formula.h"

#define DEFINITION_LIMIT 16000 /* bytes */
#define LONGEST_OWN_NAME 30    /* bytes */
#define OWN_NAME_ROOM (LONGEST_OWN_NAME + 2)

/* How a definition with no lines is spelled. */
#define EMPTY_DEFINITION "none"

enum definition_kind { DEFINITION_RULE, DEFINITION_METRIC };

extern const char *const definition_kinds[];

struct definition {
    enum definition_kind kind;
    char name[OWN_NAME_ROOM];
    char *text; /* each line ends with a newline */
};

struct definition_line {
    char *whole; /* with plain spaces and signs */
    char *key;   /* empty if the line does not start with one */
    char *value; /* without its comment; for `about`, as typed */
    char *comment;
    int number; /* from 0 */
    int value_start;
};

/* Blank lines and comments are left out. */
struct definition_lines {
    struct definition_line *items;
    int count;
};

struct definition_lines definition_split(const char *text);
void definition_lines_free(struct definition_lines *lines);

/* With plain spaces and signs. The caller frees it. */
char *definition_plain_line(const char *typed);

/* Where the = after the line's key is, or 0 if it has no key. */
size_t definition_key_length(const char *line);

/* The place of the first line with this key, or -1. */
int definition_find_key(const struct definition_lines *lines, const char *key);

/* Whether this is the first line with its key. */
bool definition_line_is_new(const struct definition_lines *lines, int place,
                            struct problem *problem);

/* Reads the line's value as a formula. */
bool definition_read_formula(const struct definition_line *line, struct formula *formula,
                             struct dialect *dialect, struct problem *problem);

/* These give the problem a place in the line, and return false. A place that it has already is
 * taken to be in the value. */
bool definition_blame_key(const struct definition_line *line, struct problem *problem);
bool definition_blame_value(const struct definition_line *line, struct problem *problem);

bool definition_check_length(const char *text, struct problem *problem);

/* Whether a formula could spell this name, once each of the `extra` letters is allowed too. */
bool own_name_check(const char *name, const char *extra, struct problem *problem);
