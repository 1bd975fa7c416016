/* FILE.partial: the rows of a sweep that is under way, each written as soon as its run ends.
 *
 * It is the sweep's own CSV with two more columns. `held` says whether the run met its
 * expectations. `check` is a hash of the row and of all that decides the sweep's results, so a row
 * of any other sweep is noticed, and so is one that was edited. */
#pragma once

#include "app/options.h"
#include "experiment/sweep.h"

/* Start it as {0}, which keeps nothing. */
struct partial {
    char *path;
    FILE *stream;
    uint64_t fingerprint;
    char *parting_words;
};

/* With `resumes`, it gives the sweep the results that the file has. A run that failed an
 * expectation is left to be done again, so that the failure is reported. `shard` is any text that
 * tells this process's share from the others. It complains for itself. */
enum status partial_open(struct partial *partial, struct sweep *sweep, const char *output,
                         const char *shard, bool resumes);

/* False, with the cause in errno, if the row could not be written. */
bool partial_add(struct partial *partial, const struct sweep *sweep, int run, bool held);

/* The file goes once the whole output is safe, and otherwise stays. */
void partial_close(struct partial *partial, bool is_output_whole);
