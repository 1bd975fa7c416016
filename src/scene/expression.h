/* The formulas of --expect and of a lesson's goals, whose names are metrics and settings.
 *
 *     mean(polarization, 100) > 0.8 and (state = school or births - deaths > 10) */
#pragma once

#include "formula/formula.h"
#include "scene/series.h"
#include "scene/target.h"

#define WINDOW_LIMIT 1000000 /* ticks */

enum term_kind {
    TERM_NUMBER,
    TERM_WORD,
    TERM_SETTING,
    TERM_FORMULA, /* worked out from other terms */
    TERM_METRIC,
    TERM_MEAN,
    TERM_MIN,
    TERM_MAX,
    TERM_CHANGE
};

/* What one node of the formula stands for. */
struct term {
    enum term_kind kind;
    char *text;
    double number;
    struct target target;
    struct series series; /* TERM_METRIC uses only series.ref */
    const struct terms *all;
};

/* A term for each node, and then one for the number 0. */
struct terms {
    struct formula formula;
    struct term *items;
};

/* One of the parts that `and` joins at the top, which a lesson shows one at a time. A part that is
 * not itself a comparison is compared with 0. */
struct comparison {
    const struct term *whole;
    const struct term *sides[2];
    enum word relation;
    const char *const *words; /* the names of the values, where they are words */
};

/* Start it as {0}, which has no parts and holds. */
struct expression {
    struct terms *terms;
    struct comparison *comparisons;
    int count;
};

/* The caller frees the expression, even if reading fails. */
bool expression_read(struct expression *expression, const struct setup *setup, const char *typed,
                     struct problem *problem);

/* The same for a number or a word, such as a lesson records. It has no comparisons. */
bool expression_read_value(struct expression *expression, const struct setup *setup,
                           const char *typed, struct problem *problem);

/* NULL for an expression that was never read. */
const struct term *expression_whole(const struct expression *expression);

void expression_free(struct expression *expression);

/* From now on, a metric or a setting that names no species, or names `from`, is of `species`. */
void expression_narrow(struct expression *expression, const struct setup *setup, int from,
                       int species);

/* False if it draws on a [metric] that names `from`, since narrowing does not reach inside one. */
bool expression_can_narrow(const struct expression *expression, const struct setup *setup,
                           int from);

bool expression_has_metrics(const struct expression *expression);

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

/* An unfilled window or a missing value is unknown, and what is unknown does not hold. */
bool comparison_holds(const struct comparison *comparison, struct world *world);

/* The other side of the comparison that the term is a side of, or NULL. */
const struct term *term_partner(const struct term *term);

/* The names of its values, if they are words; or NULL. */
const char *const *term_words(const struct term *term);

static inline const struct node *term_node(const struct term *term)
{
    return &term->all->formula.nodes[term - term->all->items];
}
