/* A lesson's own words: text that runs over several lines of its file, and text with live values.
 */
#pragma once

#include "sim/world.h"

#define LONGEST_PROSE 10000 /* bytes */

/* A repeated key goes on with the text, and an empty one starts a paragraph. */
bool prose_add(char **prose, const char *typed, struct problem *problem);

/* Whether each {FORMULA} in the text can be worked out in such a world. */
bool prose_check_values(const char *prose, const struct setup *setup, struct problem *problem);

/* The text with each {FORMULA} as its value now. The caller frees it. */
char *prose_with_values(const char *prose, struct world *world);
