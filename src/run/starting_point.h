/* What a run is started from: a preset or a save, and the changes asked for on top of it. */
#pragma once

#include "run/run.h"

struct starting_point {
    struct scene scene;
    struct run *saved;        /* NULL for a preset */
    struct setup saved_setup; /* the saved world's, with the rules that are written on top of it */
};

/* It needs freeing either way. */
bool starting_point_open(struct starting_point *start, struct file_source *files, const char *name,
                         struct report *report);
void starting_point_copy(struct starting_point *copy, const struct starting_point *start);
void starting_point_free(struct starting_point *start);

/* The setup in which the names of its settings are found. */
const struct setup *starting_point_names(const struct starting_point *start);

/* Applies before a preset's animals are placed. On a save it is a change at the save's tick. */
bool starting_point_set(struct starting_point *start, const char *change, struct problem *problem);

/* Takes NAME=FORCE, writes that rule, and gives it to every species. */
bool starting_point_write_rule(struct starting_point *start, const char *typed,
                               struct problem *problem);

/* Adds to the timeline. Changes may come in any order, so starting_point_check tries them
 * afterwards. */
bool starting_point_set_at(struct starting_point *start, int64_t tick, const char *change,
                           struct problem *problem);

/* False if a change on the timeline would not work when its tick comes; that one is taken out. */
bool starting_point_check(struct starting_point *start, struct problem *problem);

struct run *starting_point_begin(const struct starting_point *start,
                                 struct run_options run_options);
