/* What the parts of the preset reader share. */
#pragma once

#include "scene/scene.h"

#define DEEPEST_BORROWING 16

/* The presets that `extends` and `like` have drawn on, so that each is read once. */
struct library {
    struct shelf *shelf;
    struct report *report;
    struct loan {
        char *name;
        struct scene *scene; /* NULL if it could not be read */
    } * loans;
    int loan_count;
    const char *chain[DEEPEST_BORROWING]; /* the files being read, outermost first */
    int depth;
};

struct reading {
    struct library *library;
    struct report *report;
    const struct document *document;
    struct scene *scene;
};

/* The preset that an entry names, or NULL and a report. */
const struct scene *reading_borrow(struct reading *reading, const struct entry *entry,
                                   const char *name);

/* Adds the species or the rock that a header names, so that any key may refer to it. */
void reading_declare(struct reading *reading, const struct section *section);

/* [world], [wall], [species NAME] or [rock NAME] */
void reading_settings(struct reading *reading, const struct section *section, enum scope scope);
