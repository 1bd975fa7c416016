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
