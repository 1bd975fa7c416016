/* The numbers that a class has recorded or answered in one step: a scatter of pairs, or else a
 * histogram. */
#pragma once

#include "class/collection.h"
#include "draw/chart.h"

struct pooled {
    const struct collection *collection;
    int lesson;
    int step;
    bool is_of_answers; /* to its question, and not what it records */
};

static inline const struct lesson *pooled_lesson(struct pooled pooled)
{
    return &pooled.collection->lessons[pooled.lesson];
}

/* How many students have recorded theirs. */
int pooled_count(struct pooled pooled);

/* There has to be at least one. It names no student, and its note sums the numbers up. */
struct chart pooled_chart(struct pooled pooled);

/* A row for each student who has one. */
struct table pooled_table(struct pooled pooled);
