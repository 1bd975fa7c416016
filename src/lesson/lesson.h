/* A lesson as its file describes it. docs/lessons.md has the format. */
#pragma once

#include "lesson/outline.h"
#include "lesson/step.h"

struct lesson {
    char *name; /* its `id`, or else the name of its file */
    bool has_id;
    char *file;
    char *title;
    char *about;
    char *learned; /* shown at the end */
    int minutes;
    uint64_t replaces; /* the fingerprint of a version whose finishing still counts; or 0 */
    struct scene scene;
    struct step *steps;
    int step_count;
    struct outline outline;
    uint64_t edition; /* unlike the fingerprint, it changes with any edit of its words */
};

/* A lesson needs freeing whether it was read or not. All problems go into the report. */
bool lesson_load(struct lesson *lesson, struct file_source *files, const char *name,
                 struct report *report);
bool lesson_load_replaced(struct lesson *lesson, const char *name, struct report *report);
bool lesson_read(struct lesson *lesson, struct file_source *files, const struct document *document,
                 struct report *report);
void lesson_free(struct lesson *lesson);

bool document_is_lesson(const struct document *document);

/* The name of a lesson that has no id. The caller frees it. */
char *lesson_name_of_file(const char *file);

/* What the lesson gives by itself, and what a teacher can add for the writing. */
int lesson_points(const struct lesson *lesson);
int lesson_write_points(const struct lesson *lesson);

/* The scene that a step is played in, before any step has changed it. */
const struct scene *lesson_scene_of(const struct lesson *lesson, int step);

/* Whether any step gives each student a value of their own. */
bool lesson_assigns(const struct lesson *lesson);

/* Whether that is its name, or was before it had an id. */
bool lesson_has_name(const struct lesson *lesson, const char *name);
