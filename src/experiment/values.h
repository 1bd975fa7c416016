/* The values that a setting takes in an experiment. They are kept as --vary takes them: A,B,C or
 * FROM:TO:STEP. */
#pragma once

#include "scene/target.h"

/* About ten values that the world accepts, or three if only `few` are wanted. */
void values_suggest(const struct setup *setup, const struct target *target, bool few,
                    char values[WORD_ROOM]);

/* Also takes them as people say them: "2 to 4", "2-4", "2 to 4 in steps of 0.5" or "1 2 5". */
bool values_read(const char *typed, bool are_whole, char values[WORD_ROOM],
                 struct problem *problem);

/* Makes the steps of a range finer for a `way` above 0, or else coarser. False if it cannot. */
bool values_change_step(char values[WORD_ROOM], bool are_whole, int way);

/* "0 to 5, in steps of 0.5". The caller frees it. */
char *values_in_words(const char *values);
