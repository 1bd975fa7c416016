/* The file in which a folder of hand-ins keeps the teacher's assessments. docs/marking.md has the
 * format. */
#pragma once

#include "work/assessment.h"

#define MARKS_FILE "teacher.marks"
#define MARKS_FILE_FORMAT 1

/* Only that user's assessments, or everyone's for NULL. */
void marks_file_write(const struct assessments *all, const char *user, struct text *text);

/* Replaces what `all` holds. After a failure it is empty. */
bool marks_file_read(struct assessments *all, const char *file, const struct text *bytes,
                     struct problem *problem);

/* The caller frees it. */
char *marks_file_path(const char *folder);

/* As marks_file_read. A folder that has no such file has no assessments. */
bool marks_file_load(struct assessments *all, const char *folder, struct problem *problem);

/* Locks the folder, loads, has `change` change them, and writes. So what another window has given
 * in the meantime stays. `all` ends as the file is, even after a failure. */
bool marks_file_change(struct assessments *all, const char *folder,
                       void (*change)(struct assessments *all, void *context), void *context,
                       struct problem *problem);
