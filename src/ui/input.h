/* What comes in: keys, time, and news from a class. Each ends in a command or in the sandbox. */
#pragma once

#include "ui/ui.h"

void ui_press(struct ui *ui, int key);

/* Whether time has to pass. While it does not, the program can sleep until a key comes. */
bool ui_is_moving(const struct ui *ui);

/* These two are true if there is something new to draw. */
bool ui_pass_time(struct ui *ui, double seconds);
bool ui_serve(struct ui *ui);

/* The sockets and the time that ui_serve is waiting for. */
struct waiting ui_waiting(struct ui *ui);
