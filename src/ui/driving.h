/* Driving an animal with the arrow keys. */
#pragma once

#include "ui/commands.h"

command_function do_drive, do_steer;

/* If no animal is being driven, takes up one that has a course, as after a rewind or from a save;
 * or the one that a game is about. */
void driving_find_animal(struct ui *ui);

/* Keeps up with the animal's death, and with what a host gives its guest. */
void driving_follow(struct ui *ui);

bool driving_has_line(const struct ui *ui);

/* What is driven and which way; in a game, the time and the score. */
void driving_draw_line(struct pane pane, const struct ui *ui);
