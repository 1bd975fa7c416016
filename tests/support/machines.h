/* Running one scene in each of the ways that must not change it. */
#pragma once

#include "support/worlds.h"

/* Fails unless every kind of sensing, 1 to 8 threads and each index end at the plain loop's hash.
 */
void assert_one_hash(const char *preset, const char *changes, int ticks);

/* How many ticks of a preset come to about this much work. */
int ticks_for(const char *preset, int animal_ticks);
