/* The small language of --expect and of a lesson's goals: comparisons joined by `and`.
 *
 *     mean(polarization, 100) > 0.8 and state = school and cohesion.weight <= 1 */
#pragma once

#include "run/series.h"
#include "scene/target.h"

#define EXPRESSION_LIMIT 1000 /* bytes */
#define WINDOW_LIMIT 1000000  /* ticks */

enum term_kind {
    TERM_NUMBER,
    TERM_WORD,
    TERM_SETTING,
    TERM_METRIC,
    TERM_MEAN,
    TERM_MIN,
    TERM_MAX,
    TERM_CHANGE
};

struct term {
    enum term_kind kind;
    char *text;
    double number;
    struct target target;
    struct series series; /* TERM_METRIC uses only series.ref */
};

enum relation {
    RELATION_AT_MOST,
    RELATION_AT_LEAST,
    RELATION_UNEQUAL,
    RELATION_LESS,
    RELATION_MORE,
    RELATION_EQUAL
};

struct comparison {
    struct term sides[2];
    enum relation relation;
    const char *const *words; /* the names of the values, where they are words */
};

struct expression {
    struct comparison *comparisons;
    int count;
};

/* The caller frees the expression, even if parsing fails. */
bool expression_parse(struct expression *expression, const struct setup *setup, const char *typed,
                      struct problem *problem);
void expression_free(struct expression *expression);

/* Adds this tick to the windows of mean, min, max and change. Before judging the expression, call
 * it at each of at least the last expression_memory() ticks. */
void expression_record(struct expression *expression, struct world *world);
int expression_memory(const struct expression *expression);

/* Empties the windows. */
void expression_forget(struct expression *expression);

bool expression_holds(const struct expression *expression, struct world *world);

/* Whether some comparison is false, leaving out those whose window is not full yet. */
bool expression_is_refuted(const struct expression *expression, struct world *world);

/* Writes the value of each metric and setting in the expression, such as "polarization is 0.93". */
void expression_describe(const struct expression *expression, struct world *world,
                         struct text *text);

/* False while a window is not full; *value is then taken over the part that is. Either way *value
 * is NAN if it is missing. mean, min and max leave out the ticks at which the metric is missing,
 * and change needs it at both ends of its window. */
bool term_value(const struct term *term, struct world *world, double *value);

/* A comparison with a missing value is false, whatever its sign. */
bool relation_holds(enum relation relation, double left, double right);
bool comparison_holds(const struct comparison *comparison, struct world *world);

extern const char *const relation_signs[];
