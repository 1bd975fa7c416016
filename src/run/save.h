/* A save: one text file with the whole scene, the changes so far and the exact state, so that it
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
