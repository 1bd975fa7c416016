/* Signals. A handler only notes the signal and wakes the main loop, except after a
 * crash, when it restores the terminal by itself. */
#pragma once

#include <stdbool.h>

/* Call this before the terminal's modes are changed. */
void signals_remember_modes(void);

/* Only the requests to end. A hang-up that nohup has switched off stays off. */
void signals_catch_endings(void);

/* `farewell` is what puts the screen back. */
void signals_catch(const char *farewell, bool no_suspend);
void signals_release(void);

/* Becomes readable when a signal has come. signals_take_suspend empties it. */
int signals_descriptor(void);

/* The signal that asked the program to end, or 0. */
int signals_ending(void);

/* A request to end kills the program after a moment, unless this says that it is ending in order.
 */
void signals_allow_time(void);

/* Takes back a request to end, for a program that has used Ctrl-C to stop its work instead. */
void signals_forget_ending(void);

/* Whether Ctrl-Z was pressed since the last call. */
bool signals_take_suspend(void);

/* Stops the program, and returns when it is continued. */
void signals_suspend(void);

/* SIGUSR1 asks a host that has no keys to reload its lessons. */
void signals_catch_reload(void);
bool signals_take_reload(void);
