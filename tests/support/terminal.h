/* The real binary in a real terminal: a shell inside a private tmux, in the scratch folder. Waiting
 * is for something to appear, never for a time, so a slow machine only makes a test slower. */
#pragma once

#include "support/shell.h"

/* Each pane is a terminal of its own. They all go when the tests end. */
struct terminal {
    int number;
};

/* Starts a shell, and types the command into it. When that ends, the shell prints "ended STATUS".
 */
struct terminal terminal_start(int width, int height, const char *command);

/* Closes it as a dropped connection would. */
void terminal_hang_up(struct terminal terminal);

/* tmux's names for keys, with spaces between: "2 Space Enter C-c". */
void terminal_press(struct terminal terminal, const char *keys);

/* Types the text, and then Enter. */
void terminal_enter(struct terminal terminal, const char *text);
/* Sends the bytes as they are; and as a paste, between markers if the program has asked for them.
 */
void terminal_type(struct terminal terminal, const char *bytes);
void terminal_paste(struct terminal terminal, const char *text);
void terminal_resize(struct terminal terminal, int width, int height);

/* The screen as plain text. */
const char *terminal_screen(struct terminal terminal);

/* These return the screen once it holds the text, or lacks it, and fail the test if it never does.
 */
const char *terminal_expect(struct terminal terminal, const char *text);
const char *terminal_expect_gone(struct terminal terminal, const char *text);

/* One of tmux's facts about it, such as "alternate_on" or "pane_pid". */
int terminal_fact(struct terminal terminal, const char *name);

/* Fails the test unless this shell command comes to succeed. */
void eventually(const char *command);
