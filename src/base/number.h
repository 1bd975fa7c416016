/* Numbers to and from text. The locale plays no part: only LC_CTYPE is ever set. */
#pragma once

#include <stdint.h>

#include "base/problem.h"

/* A number as text. It is returned by value, so that `number_exact(x).text` can be passed to
 * printf. */
struct numeral {
    char text[40];
};

/* The length of the decimal number at the start. strtod alone would take nan, inf and 0x10. */
size_t number_length(const char *text);

/* Reads one number. A comma may be the decimal sign, so 1,5 is one and a half. */
bool number_read(const char *typed, double *number, struct problem *problem);
bool number_read_whole(const char *typed, int64_t low, int64_t high, int64_t *number,
                       struct problem *problem);

/* Exactly `count` numbers, with spaces, commas or an x between them. */
bool number_read_list(const char *typed, int count, double *numbers, struct problem *problem);

/* The fewest digits that read back as the same number. */
struct numeral number_exact(double number);
struct numeral number_exact_float(float number);

/* Prints simulated time without rounding noise. Time is a sum of dt, a float with only seven
 * significant digits. */
struct numeral number_of_seconds(double time);

/* About three digits, for the screen. */
struct numeral number_brief(double number);

/* For a number that was worked out from round ones: 0.1 * 3 prints as 0.3. */
struct numeral number_tidy(double number);

/* The smallest of 1, 2, 5, 10, 20 and so on, at any scale, that crosses a span in this many steps.
 * The span has to be above 0. */
double number_round_step(double span, int most_steps);

/* Rounded to this many digits, except that a longer whole number keeps all of its own. */
struct numeral number_significant(double number, int digits);
