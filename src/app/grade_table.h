/* The marks as CSV. */
#pragma once

#include <stdio.h>

#include "work/grade.h"

/* One row for each hand-in. */
void grade_table(FILE *stream, const struct grade *grades, int count);

/* The lessons that every student is marked on. Start it as {0}, and free its items. */
struct grade_columns {
    struct grade_column {
        const char *lesson;
        int out_of; /* the most that any version of it is worth */
    } * items;
    int count;
};

void grade_columns_add(struct grade_columns *columns, const char *lesson, int out_of);

/* One row for each student, with their best hand-in of each lesson. */
void grade_table_by_student(FILE *stream, const struct grade *grades, int count,
                            const struct grade_columns *columns);
