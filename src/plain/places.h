/* Places and directions in words, as someone in front of the tank would give them. */
#pragma once

#include "base/text.h"
#include "sim/snapshot.h"

/* A few words, returned by value as a struct numeral is. */
struct few_words {
    char text[WORD_ROOM];
};

/* "left and up", "to the back". */
struct few_words direction_in_words(vec3s way);

/* "in B1, near the floor", "at the upper left". */
struct few_words place_in_words(const struct snapshot *snapshot, vec3s position);

/* "20 from the left, 17 from the bottom and 8 from the front". */
struct few_words place_in_numbers(const struct snapshot *snapshot, vec3s position);

/* Where something lies from a group that has this heading: "behind", "above". A zero heading gives
 * the tank's own directions. */
const char *bearing_in_words(vec3s offset, vec3s heading);

/* "clockwise, seen from above". */
struct few_words circling_in_words(vec3s axle);
