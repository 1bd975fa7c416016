/* Building the lines that are read out. */
#pragma once

#include "base/lines.h"
#include "base/number.h"
#include "base/text.h"

void say(struct lines *lines, const char *format, ...) PRINTS(2, 3);

/* Adds the text as a line, unless it is empty, and leaves it empty. */
void say_text(struct lines *lines, struct text *text);

/* A line for each paragraph. */
void say_prose(struct lines *lines, const char *prose);

/* Adds a sentence to a line, with a space before it if one is needed. */
void sentence_add(struct text *text, const char *format, ...) PRINTS(2, 3);

/* Adds the items as "a, b and c", and frees them. */
void sentence_add_list(struct text *text, struct lines *items);

/* "s", unless there is one. */
const char *plural_ending(double count);

/* Two digits are as many as a listener keeps in mind. */
struct numeral number_rough(double number);

/* Says those of `now` that are not among `before`, and then keeps `now` in the place of `before`.
 */
void say_new(struct lines *lines, struct lines *before, struct lines now);
