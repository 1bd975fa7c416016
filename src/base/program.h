/* Running another program for its answer. */
#pragma once

/* What a command prints, which is nothing if it cannot be run. One that falls silent for two
 * seconds is ended. `words` ends with NULL. The caller frees the result. */
char *program_output(const char *const *words);
