/* Gathering the hand-ins that a command line names, and grading each under its lesson. */
#pragma once

#include "app/options.h"
#include "work/grade.h"

/* A folder that has a file of marks. */
struct marked_folder {
    char *folder;
    struct assessments assessments;
    struct marked_folder *next;
};

struct hand_ins {
    struct lesson *lessons;
    int lesson_count;
    struct grade *grades;
    int count;
    struct marked_folder *marked; /* those whose marks count, as a chain */
    bool all_readable;
};

/* From the operands and --lesson. It complains for itself, and needs freeing either way. */
enum status hand_ins_gather(struct hand_ins *hand_ins, const struct options *options);
void hand_ins_grade_all(struct hand_ins *hand_ins);
void hand_ins_free(struct hand_ins *hand_ins);

/* NULL if the work fits none of the lessons. */
const struct lesson *hand_ins_lesson_for(const struct hand_ins *hand_ins, const struct work *work);
