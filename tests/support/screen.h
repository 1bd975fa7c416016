/* The screen inside the test's own process, and a clock that moves only when a test moves it. */
#pragma once

#include "ui/ui.h"

extern const struct clock test_clock;
void test_clock_advance(double seconds);

/* Makes each reading of the clock take this long, as if the computer were slow. 0 ends that.
 * Returns how long one took before. */
double test_clock_slow_down(double seconds);

/* Each character is a key, and U D L R after a ^ are the arrows. */
void press_keys(struct ui *ui, const char *keys);
int next_key(const char **keys);
void paste_text(struct ui *ui, const char *text);

/* The text lasts until the program ends. */
const char *screen_text(struct ui *ui, int width, int height);
