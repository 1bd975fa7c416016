/* What went wrong, in words for the user: "what is wrong; what would be right". */
#pragma once

#include <stdio.h>

#include "base/text.h"
#include "base/words.h"

#define PROBLEM_ROOM 512

enum problem_kind {
    PROBLEM_OTHER,
    PROBLEM_UNKNOWN_NAME,
    PROBLEM_UNLISTED_NAME, /* unknown too, and the advice is to run `shoal list` */
    PROBLEM_OVER_LIMIT,    /* it is valid, but would cost too much */
    PROBLEM_UNCONFIRMED,   /* the text is a question, and a yes would let it go ahead */
};

/* Where a mistake is in some text. */
struct text_place {
    bool is_known;
    int line;  /* from 0 */
    int start; /* in bytes, from the start of the line */
    int length;
};

/* Code decides by the kind and the suggestion. The text is only for people. */
struct problem {
    char text[PROBLEM_ROOM];
    enum problem_kind kind;
    char suggestion[WORD_ROOM]; /* a name that exists and is near the unknown one, or empty */
    struct text_place place;
    char excerpt[2 * WORD_ROOM]; /* from problem_show_place, or empty */
};

void problem_set(struct problem *problem, const char *format, ...) PRINTS(2, 3);

/* Puts "context: " in front of the message. */
void problem_prefix(struct problem *problem, const char *context);

/* Keeps the line that has the mistake, and a row of ^ under its place, to go below the message in a
 * report. */
void problem_show_place(struct problem *problem, const char *line);

/* "there is no KIND called TYPED", and then the guess or, without one, the advice. */
void problem_set_unknown(struct problem *problem, const char *kind, const struct guess *guess,
                         const char *advice);

/* The same for a name that `shoal list LIST` would show. */
void problem_set_unlisted(struct problem *problem, const char *kind, const struct guess *guess,
                          const char *list);

/* Replaces the advice after the last semicolon, and keeps the description before it. */
void problem_advise(struct problem *problem, const char *advice);

/* The same as problem_set_unknown, for a word that had to be one of `list`, which ends with NULL.
 */
void problem_set_not_listed(struct problem *problem, const char *kind, const char *typed,
                            const char *const *list);

/* For `return FAIL(problem, "...")` in a function that answers whether it worked. */
#define FAIL(problem, ...) (problem_set(problem, __VA_ARGS__), false)

/* All the problems of a file, so that one attempt shows every mistake. Start it as {0}. */
struct report {
    struct text lines;
    int count;
    struct problem whole; /* from report_add_problem, with its kind and its suggestion */
};

/* `file` may be NULL and `line` 0 where there is none. */
void report_add(struct report *report, const char *file, int line, const char *format, ...)
    PRINTS(4, 5);

/* The same for a problem, with its excerpt if it has one. */
void report_add_at(struct report *report, const char *file, int line,
                   const struct problem *problem);

/* For a problem that belongs to no file. */
void report_add_problem(struct report *report, const struct problem *problem);

/* Whether the report takes no more lines, so that a reader may stop looking for mistakes. */
bool report_is_full(const struct report *report);
void report_print(const struct report *report, FILE *stream);

/* The first problem alone, for a place that can show only one line. */
void report_first(const struct report *report, struct problem *problem);
void report_free(struct report *report);
