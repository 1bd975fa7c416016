/* Reading the presets that another one draws on. */
#pragma once

#include "scene/reading.h"

#define DEEPEST_BORROWING 16
#define LOAN_LIMIT 100

/* The presets that `extends` and `like` have drawn on, so that each is read once. */
struct library {
    struct file_source *files;
    struct report *report;
    struct loan {
        char *name;
        struct scene *scene; /* NULL if it could not be read */
    } * loans;
    int loan_count;
    const char *chain[DEEPEST_BORROWING]; /* the files being read, outermost first */
    int depth;
};

/* The preset that an entry names, or NULL and a report. */
const struct scene *reading_borrow(struct reading *reading, const struct entry *entry,
                                   const char *name);
void library_free(struct library *library);
