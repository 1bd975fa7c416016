/* Key presses from ncurses, and the terminal's receipts for frames, which come the same way. */
#pragma once

#include <stdbool.h>

/* Not keys, and never seen outside this folder. */
enum { PRESS_RECEIPT = -1, PRESS_RESIZE = -2 };

void keyboard_begin(void);

/* An enum press, a character, or one of the two above. */
int keyboard_read(void);
