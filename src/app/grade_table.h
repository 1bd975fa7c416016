/* Marks as CSV. */
#pragma once

#include "lesson/grade.h"

/* One row for each hand-in, with its answers, sentences and recorded numbers. */
void grade_table(FILE *stream, const struct grade *grades, int count);

/* One row for each student, with the best score for each lesson. */
void grade_table_by_student(FILE *stream, const struct grade *grades, int count);
