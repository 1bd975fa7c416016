/* A lesson in the sandbox: its keys, what each step opens, and keeping the progress. */
#pragma once

#include "ui/sandbox.h"

/* What a lesson needs on screen until it has opened, and what swims behind the menu. */
#define LESSON_BACKDROP "boids"

/* Keeps progress on the student's own disk. */
extern const struct desk home_desk;

/* Opens a lesson where it was left. False, with every problem in the report, if it cannot. */
bool sitting_open(struct sandbox *sandbox, const char *name, struct report *report);

/* Keeps the progress, and frees the lesson and its run. */
void sitting_leave(struct sandbox *sandbox);

void sitting_tick(struct sandbox *sandbox);
void sitting_pass_time(struct sandbox *sandbox, double seconds);

/* While a question waits, the digits and the arrows pick a choice. True if the key did. */
bool sitting_chooses(struct sandbox *sandbox, int key);

/* In lesson_panel.c. */
void sitting_draw(struct pane box, struct sandbox *sandbox);
