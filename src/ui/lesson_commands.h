/* The commands of a lesson, and the keys that a question takes for itself. */
#pragma once

#include "ui/commands.h"

command_function do_next, do_answer, do_write, do_hypothesis, do_retry, do_scroll;

/* While a question waits, the digits and the arrows pick a choice. True if the key was for that. */
bool lesson_choose(struct ui *ui, int key);

/* It starts with the draft, or else with the sentence that was given. */
void lesson_open_box(struct ui *ui);

/* A step that asks for a sentence has the keys at once, so that no letter acts as a command. */
void lesson_open_box_if_due(struct ui *ui);

/* What was typed in it is kept with the student's progress, as a draft. */
void lesson_close_box(struct ui *ui);

/* Gives in what the box holds: a number, a hypothesis or a sentence. */
bool lesson_submit_box(struct ui *ui, const char *typed);
