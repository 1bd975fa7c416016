/* Gathering the hand-ins that a command line names, and grading each under its lesson. */
#pragma once

#include "app/options.h"
#include "work/grade.h"

struct marking {
    struct lesson *lessons;
    int lesson_count;
    struct grade *grades;
    int count;
    bool all_readable;
};

/* From the operands and --lesson. It complains for itself, and needs freeing either way. */
enum status marking_gather(struct marking *marking, const struct options *options);
void marking_grade_all(struct marking *marking);
void marking_free(struct marking *marking);

/* NULL if the work fits none of the lessons. */
const struct lesson *marking_lesson_for(const struct marking *marking, const struct work *work);
