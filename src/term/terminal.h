/* The terminal. This folder is the only user of ncurses. However the program ends, the terminal is
 * handed back as it was. */
#pragma once

#include <poll.h>

#include "base/key.h"
#include "base/problem.h"
#include "draw/canvas.h"

struct terminal_options {
    bool no_color;
    bool no_suspend;
    bool no_byte_limit;
    bool on_white;
};

bool terminal_open(struct terminal_options options, struct problem *problem);
void terminal_close(void);

/* In place of opening it, for a program with no screen that still waits and ends in order. */
void terminal_do_without(void);

void terminal_size(int *width, int *height);

bool terminal_has_color(void);

/* False while earlier frames are still on their way, or have used up the bytes that a second
 * allows. Skip the drawing then, and never the ticks. */
bool terminal_ready(void);
void terminal_show(const struct canvas *canvas);

/* The next key, or PRESS_NONE. A new size comes as PRESS_REDRAW. */
int terminal_key(void);

/* Sleeps until a key comes, one of `others` is ready, or the time is up; for ever if `seconds` is
 * below 0. False once the terminal is gone or a signal has asked the program to end. */
bool terminal_wait(double seconds, struct pollfd *others, int other_count);

/* If a signal or a hang-up asked the program to end, ends it so. Call it after cleaning up. */
void terminal_pass_on_signal(void);
