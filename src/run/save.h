/* A save: one text file with the whole scene, the orders so far and the exact state, so that it
 * opens anywhere without replaying. docs/files.md describes the format. */
#pragma once

#include "run/run.h"

#define SAVE_FORMAT 1

void save_write(struct run *run, struct text *text);
bool save_to_file(struct run *run, const char *path, struct problem *problem);

/* The sections that a save has beyond those of a preset. Ends with NULL. */
extern const char *const save_kinds[];

bool document_is_save(const struct document *document);

/* NULL and a report if it cannot be opened whole. */
struct run *save_read(const struct document *document, struct run_options run_options,
                      struct report *report);

/* ---- What the metric `travel` needs, in save_travel.c ---- */

void travel_write(const struct world *world, struct text *text);

/* A save without these lines leaves the travel at 0, so that it counts from the save's tick. */
bool travel_read(struct world *world, const struct section *section, struct problem *problem);

/* ---- The state's own sections, in save_state.c ---- */

void state_write(struct world *world, struct text *text);
bool state_read(struct world *world, const struct document *document, struct report *report);
