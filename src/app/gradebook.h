/* The teacher's own class list, with a column of scores for each lesson. */
#pragma once

#include "app/grade_table.h"
#include "work/roster.h"

/* Adds the scores to the roster's sheet. All that the teacher has to look into goes to stderr. */
void gradebook_fill(struct roster *roster, const struct grade *grades, int count,
                    const struct grade_columns *columns);
