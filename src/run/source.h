/* What a run is started from: a preset or a save, and the changes asked for on top of it. */
#pragma once

#include "run/run.h"

struct source {
    struct scene scene;
    struct run *saved; /* NULL for a preset */
};

/* The source needs freeing either way. */
bool source_open(struct source *source, struct file_source *files, const char *name,
                 struct report *report);
void source_copy(struct source *copy, const struct source *source);
void source_free(struct source *source);

/* Applies before a preset's animals are placed. On a save it is a change at the save's tick. */
bool source_set(struct source *source, const char *change, struct problem *problem);

/* Adds to the timeline. Changes may come in any order, so source_check tries them afterwards. */
bool source_set_at(struct source *source, int64_t tick, const char *change,
                   struct problem *problem);

/* False if a change on the timeline would not work when its tick comes; that one is taken out. */
bool source_check(struct source *source, struct problem *problem);

struct run *source_start(const struct source *source, struct run_options run_options);
