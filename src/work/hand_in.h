/* A student's work as a file. Progress and hand-ins have this one format; docs/lessons.md has it.
 */
#pragma once

#include "work/work.h"

#define HAND_IN_FORMAT 2
#define HAND_IN_ENDING ".handin"
#define HAND_IN_BYTES ((size_t)16 << 20)
#define HAND_IN_ATTEMPTS 1000

/* The work has at least one attempt. Its first says which version of the lesson the file is for. */
void hand_in_write(const struct work *work, struct text *text);

/* The work needs freeing either way. */
bool hand_in_read(struct work *work, const char *file, const struct text *bytes,
                  struct report *report);
bool hand_in_load(struct work *work, const char *path, struct report *report);
