/* Editing one line of text with the keys. */
#pragma once

#include "base/text.h"

/* `cursor` is in bytes. Types, erases or moves sideways. False if the line would grow past `limit`
 * bytes. */
bool typing_press(struct text *line, size_t *cursor, int key, size_t limit);

/* The place this many characters on from the cursor, or back from it. */
size_t typing_place_after(const struct text *line, size_t cursor, int characters);

/* Puts `added` in place of the bytes from `first` up to `end`, and returns the place after it. */
size_t typing_replace(struct text *line, size_t first, size_t end, const char *added);
