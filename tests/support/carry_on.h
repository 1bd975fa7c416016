/* The promise of a save, for the quick tests and the slow ones. */
#pragma once

/* Saving at `half` and running on to twice that must equal the unbroken run, with changes made by
 * keys and by a timeline both before the save and after it. */
void assert_carries_on(const char *preset, int half);
