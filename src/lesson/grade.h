/* Marking hand-ins. Marks come from doing each journal again, and not from what the file claims. */
#pragma once

#include "lesson/hand_in.h"

struct grade {
    char *path;
    struct hand_in
        hand_in; /* its marks and its score are those of the re-run, where there was one */
    char *status;
    bool readable;
    int own_pauses; /* stretches of time whose length the student chose */
};

/* `lesson` is the teacher's copy, or NULL if there is none. */
void grade_mark(struct grade *grade, const struct lesson *lesson);

/* Flags hand-ins of different students that have one journal. */
void grades_find_copies(struct grade *grades, int count);

int grade_hints(const struct grade *grade);
void grade_free(struct grade *grade);
