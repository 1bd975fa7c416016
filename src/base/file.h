/* Whole files, read at once and written so that a failure never harms what was there. */
#pragma once

#include "base/problem.h"

/* Refuses a file of more than `limit` bytes before taking memory for it. */
bool file_read(const char *path, size_t limit, struct text *contents, struct problem *problem);

/* A file being written. It lies under a temporary name until draft_finish renames it. Devices and
 * pipes, which cannot be renamed over, are written directly. */
struct atomic_file {
    FILE *stream;
    char *path;
    char *temporary;
};

bool atomic_file_open(struct atomic_file *file, const char *path, struct problem *problem);

/* Closes the draft, whether it works or not. */
bool atomic_file_finish(struct atomic_file *file, struct problem *problem);
void atomic_file_abandon(struct atomic_file *file);

bool file_write(const char *path, const struct text *contents, struct problem *problem);
bool file_exists(const char *path);

/* For refusing a long job at its start, and not at its end. */
bool file_can_write(const char *path, struct problem *problem);

/* Whether writing to one would replace the other. */
bool file_same(const char *a, const char *b);

/* Calls `visit` with the name of each file in the folder that is not hidden, in no set order. */
void file_visit_folder(const char *folder, void (*visit)(const char *name, void *context),
                       void *context);

/* Offers the files in the folder of `path` whose names are near it. */
void file_guess(const char *path, struct guess *guess);

/* Makes the folder and any missing ones above it. */
bool file_make_folder(const char *path, struct problem *problem);

/* `name` taken from the folder that holds the file `neighbor`. The caller frees it. */
char *file_beside(const char *neighbor, const char *name);

/* The file's name without its folders and its ending, which may be a double one such as .ini.txt.
 * The caller frees it. */
char *file_stem(const char *path);
