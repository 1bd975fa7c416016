/* Where results go: stdout, or the file of -o, which is replaced only once it is whole. */
#pragma once

#include "app/options.h"
#include "base/file.h"

struct output {
    FILE *stream;
    struct atomic_file file;
};

/* Refuses a flag's file at the start, if it cannot be written or is the scene that is being run. */
enum status output_check(const struct options *options, enum flag flag);

/* `path` is NULL or - for stdout. These complain for themselves. */
enum status output_open(struct output *output, const char *path);

/* Returns `status`, unless the writing failed. */
enum status output_close(struct output *output, enum status status);
enum status output_flush(FILE *stream, enum status status);

/* Says that a write failed with this errno, and returns STATUS_SYSTEM. */
enum status output_complain(int cause);

/* Opens, writes and closes. */
enum status output_write(const char *path, const struct text *contents, enum status status);

/* Refuses a flag that names the same file as `other`, which is -o or --save. */
enum status output_check_apart(const struct options *options, enum flag flag, enum flag other);

/* Prints these words if a signal ends the program. They have to last until it is given NULL. */
void output_say_if_interrupted(const char *words);
