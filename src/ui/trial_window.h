/* Watching one trial of an experiment. It runs in a sandbox and on a screen of its own, with every
 * instrument, so that the student's own world and their lesson are left alone. */
#pragma once

#include "ui/ui.h"

struct trial_window {
    int run;
    struct seat seat;
    struct ui *ui;
};

void trial_window_open(struct ui *ui, int run);
void trial_window_close(struct ui *ui);
void trial_window_press(struct ui *ui, int key);

/* True if there is something new to see. */
bool trial_window_pass_time(struct ui *ui, double seconds);
