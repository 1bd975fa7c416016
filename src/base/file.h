/* Reads files whole, and writes them so that a failure never harms the earlier contents. */
#pragma once

#include "base/lines.h"
#include "base/problem.h"

/* Refuses a file of more than `limit` bytes before taking memory for it. */
bool file_read(const char *path, size_t limit, struct text *contents, struct problem *problem);

/* A file that is replaced whole or not at all. It is written under a temporary name until
 * atomic_file_finish renames it. Devices and pipes cannot be renamed over, so they are written
 * directly. */
struct atomic_file {
    FILE *stream;
    char *path;
    char *temporary;
};

bool atomic_file_open(struct atomic_file *file, const char *path, struct problem *problem);

/* Closes the file, even if this fails. */
bool atomic_file_finish(struct atomic_file *file, struct problem *problem);
void atomic_file_abandon(struct atomic_file *file);

bool file_write(const char *path, const struct text *contents, struct problem *problem);
/* From now on only the owner can read a file that is made, and the group too if it may write in
 * this folder. At a school, students and teachers are often in one group. */
void file_keep_private(const char *folder);

bool file_exists(const char *path);
bool file_is_folder(const char *path);

/* False, with a PROBLEM_UNCONFIRMED, if a file is there and the user has not said yes. */
bool file_may_replace(const char *path, bool is_confirmed, struct problem *problem);

/* Whether it is a device, a pipe or a descriptor, which can be written to but not replaced. */
bool file_is_stream(const char *path);

/* Lets a long job fail at its start, and not when it comes to write its results. */
bool file_can_write(const char *path, struct problem *problem);

/* Whether writing to one path would replace the file at the other. */
bool file_same(const char *a, const char *b);

/* Calls `visit` with the name of each file in the folder that is not hidden, in no set order. */
void file_visit_folder(const char *folder, void (*visit)(const char *name, void *context),
                       void *context);

/* The paths of the folder's files whose names have that ending, in order. */
struct lines file_list_folder(const char *folder, const char *ending);

/* Makes the folder if need be, and locks it. Returns what file_unlock takes, or -1. */
int file_lock_folder(const char *folder, struct problem *problem);
void file_unlock(int lock);

/* Looks for a "did you mean" among the files in the folder of `path`. */
void file_guess(const char *path, struct guess *guess);

/* Makes the folder and any missing ones above it. */
bool file_make_folder(const char *path, struct problem *problem);

/* The path of `name`, relative to the folder that holds the file `neighbor`. The caller frees
 * it. */
char *file_beside(const char *neighbor, const char *name);

/* The file's name without its folders and its ending, which may be a double one such as .ini.txt.
 * The caller frees it. */
char *file_stem(const char *path);

/* Up to 80 bytes of any text, with _ for whatever would be unsafe in a file's name. The caller
 * frees it. */
char *file_safe_name(const char *text);

/* Makes a pipe or a socket non-blocking, and keeps it from any program that this one starts.
 * Returns the descriptor. -1 passes through, with errno as it was. */
int file_never_wait(int descriptor);
