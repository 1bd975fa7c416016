/* A scene is what a preset describes: a setup, and a timeline of changes to it. */
#pragma once

#include "scene/challenge.h"
#include "scene/change.h"
#include "scene/file_source.h"

#define TICK_LIMIT 1000000000000
#define TIMELINE_LIMIT 10000

struct timeline_entry {
    int64_t tick;
    char *change;
};

struct scene {
    char *name;
    char *file; /* what it was opened by: a built-in name, or a path */
    char *title;
    char *about;
    char *watch; /* metrics for the top line and the first graph, with commas between */
    char *tune;  /* settings that the arrow keys reach first */
    struct setup setup;
    struct challenge challenge;      /* its [arena] */
    struct timeline_entry *timeline; /* by tick, and within a tick in the order given */
    int timeline_count;
};

void scene_begin(struct scene *scene, const char *name);
void scene_copy(struct scene *copy, const struct scene *scene);
void scene_free(struct scene *scene);

/* Adds a change to the timeline without checking it. The scene takes ownership of `change`. */
void scene_add_to_timeline(struct scene *scene, int64_t tick, char *change);

/* Applies the timeline's entries from `first` on to a copy of `start`, and rewrites each in
 * canonical spelling. It stops at the first entry that fails, and removes that one. */
bool scene_check_timeline(struct scene *scene, const struct setup *start, int first,
                          struct problem *problem);

/* Applies a change, unless it is bad or not allowed on a timeline. Returns its canonical spelling,
 * for the caller to free, or NULL. */
char *timeline_change_apply(struct setup *setup, const char *change, struct problem *problem);

/* The names of the metrics on the top line. */
struct lines scene_watched(const struct scene *scene);
