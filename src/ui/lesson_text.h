/* What a lesson has to say so far, as a list of parts. lesson_page.h lays them out on the screen,
 * and plain lines read them out. */
#pragma once

#include "ui/ui.h"

enum part_kind { PART_PROSE, PART_CHOICES, PART_BOX };

struct lesson_part {
    enum part_kind kind;
    struct ink ink;
    char *prose; /* only for PART_PROSE, and then it may be empty */
};

enum { NO_PART = -1 };

struct lesson_text {
    struct lesson_part *parts;
    int count;
    int opening_count; /* the parts that set the scene, before anything is asked */
    int outcome;       /* where the result of a finished step begins, if that is its news */
};

struct lesson_text lesson_text_make(const struct ui *ui);
void lesson_text_free(struct lesson_text *text);

/* Two of the parts, each empty if the step has none. Only the latest hint is given, so that the
 * task stays in view. The caller frees them. */
char *lesson_text_assignment(const struct attempt *attempt);
char *lesson_text_hint(const struct attempt *attempt);
