/* A lesson's step, read out. Each of these says nothing outside a lesson. */
#pragma once

#include "ui/ui.h"

/* The text that sets the scene, and the text from the question on. The tank is described between
 * them, so that the question is the last thing heard. */
void describe_step_opening(struct lines *lines, const struct ui *ui);
void describe_step_task(struct lines *lines, const struct ui *ui);

/* What the goal still needs, and what to type next. */
void describe_next_move(struct lines *lines, const struct ui *ui);
