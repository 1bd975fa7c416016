/* What the parts of the preset reader share. */
#pragma once

#include "scene/scene.h"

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

/* The kinds of section. They follow on from the first four of enum scope. */
enum { KIND_UNREAD = -1, KIND_PRESET = SCOPE_SPECIES + 1, KIND_SET, KIND_AT };

struct reading {
    struct library *library;
    struct report *report;
    const struct document *document;
    struct scene *scene;
    int *kinds;                           /* of each section */
    bool species_declared[SPECIES_LIMIT]; /* by this file, and not by one that it extends */
    bool rock_declared[ROCK_LIMIT];
    bool rules_in_doubt; /* a mistake may have kept a rule from a species */
};

/* ---- In scene_read.c ---- */

void library_read(struct library *library, const struct document *document,
                  const char *const *own_kinds, struct scene *scene);

/* Reports a change that failed, unless a mistake that is already reported explains it. */
void reading_report_change(struct reading *reading, const struct setup *setup,
                           const struct entry *entry, const struct problem *problem);

/* ---- In library.c ---- */

/* The preset that an entry names, or NULL and a report. */
const struct scene *reading_borrow(struct reading *reading, const struct entry *entry,
                                   const char *name);
void library_free(struct library *library);

/* ---- In section_read.c ---- */

/* Whether it has a key that puts animals into the world. */
bool section_has_animals(const struct section *section);

/* Adds the species or the rock that a header names, so that any key may refer to it. */
void reading_declare(struct reading *reading, const struct section *section, enum scope scope);

/* [world], [wall], [species NAME] or [rock NAME] */
void reading_settings(struct reading *reading, const struct section *section, enum scope scope);

/* ---- In timeline_read.c ---- */

void reading_timeline(struct reading *reading);
