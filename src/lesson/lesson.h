/* A lesson as its file describes it. docs/lessons.md has the format. */
#pragma once

#include "scene/scene.h"

#define STEP_LIMIT 100
#define CHOICE_LIMIT 9

struct lines {
    char **items;
    int count;
};

/* Texts that a step lacks are empty. */
struct step {
    int line;
    char *say;
    char *ask;
    struct lines choices;
    int answer; /* from 1; 0 if no choice is the right one */
    char *task; /* `try`: what to do, shown once the question is answered */
    char *why;
    char *write;
    int points;

    struct scene *scene; /* NULL to go on in the same world */
    struct lines sets;
    bool restart;
    bool hides_rules;
    struct lines controls; /* settings, or the words remove and drop */
    struct lines shows;

    char *goal;
    int wait;
    char *record;
    struct lines hints;
    struct lines solutions; /* as commands */
    int within;
    char *claim; /* what the text says will be seen, for `shoal check` to hold it to */

    /* These two find the step again after the lesson has been edited. */
    uint64_t fingerprint;
    char *words;
};

struct lesson {
    char *name;
    char *file;
    char *title;
    char *about;
    int minutes;
    struct scene scene;
    struct step *steps;
    int step_count;
    uint64_t fingerprint; /* of all that can change a mark; rewording leaves it alone */
};

/* A lesson needs freeing whether it was read or not. All problems go into the report. */
bool lesson_load(struct lesson *lesson, struct file_source *files, const char *name,
                 struct report *report);
bool lesson_read(struct lesson *lesson, struct file_source *files, const struct document *document,
                 struct report *report);
void lesson_free(struct lesson *lesson);

/* Reads only the title, about and minutes, which is enough for a menu. */
bool lesson_glance(struct lesson *lesson, struct file_source *files, const char *name);

bool document_is_lesson(const struct document *document);

/* Compared with itself, what a step records is an expression, and so may have a window. The caller
 * frees it. */
char *record_as_expression(const char *record);

/* What `show` can open. */
enum show { SHOW_GRAPH, SHOW_INSPECTOR, SHOW_TWIN, SHOW_FIELD, SHOW_INDEX, SHOW_SPECIES };
extern const char *const show_names[];

/* ---- Between lesson.c and step_read.c ---- */

/* `setup` is the world as the steps before have left it, and is brought up to date. */
void step_read(struct step *step, struct setup *setup, struct file_source *files,
               const struct document *document, const struct section *section,
               struct report *report);
void step_free(struct step *step);
