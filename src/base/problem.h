/* What went wrong, in words for the user: "what is wrong; what would be right". */
#pragma once

#include <stdio.h>

#include "base/text.h"
#include "base/words.h"

#define PROBLEM_ROOM 512

struct problem {
    char text[PROBLEM_ROOM];
};

void problem_set(struct problem *problem, const char *format, ...) PRINTS(2, 3);

/* Puts "context: " in front of the message. */
void problem_prefix(struct problem *problem, const char *context);

/* "there is no KIND called TYPED", and then the guess or, without one, the advice. */
void problem_set_unknown(struct problem *problem, const char *kind, const struct guess *guess,
                         const char *advice);

/* The same for a word that had to be one of `list`, which ends with NULL. */
void problem_set_not_listed(struct problem *problem, const char *kind, const char *typed,
                            const char *const *list);

/* For `return FAIL(problem, "...")` in a function that answers whether it worked. */
#define FAIL(problem, ...) (problem_set(problem, __VA_ARGS__), false)

/* All the problems of a file, so that one attempt shows every mistake. Start it as {0}. */
struct report {
    struct text lines;
    int count;
};

/* `file` may be NULL and `line` 0 where there is none. */
void report_add(struct report *report, const char *file, int line, const char *format, ...)
    PRINTS(4, 5);

/* It takes no more lines, so a reader may stop looking for mistakes. */
bool report_is_full(const struct report *report);
void report_print(const struct report *report, FILE *stream);

/* The first problem alone, for where there is room for one line. */
void report_first(const struct report *report, struct problem *problem);
void report_free(struct report *report);
