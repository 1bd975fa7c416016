/* The commands of the experiment bench. */
#pragma once

#include "ui/commands.h"

command_function do_experiment, do_field, do_adjust, do_dot, do_conclude;

/* On the form, a letter or a digit starts to type into the chosen field. True if the key was for
 * that. */
bool bench_take_key(struct ui *ui, int key);

/* Chooses the dot that is nearest to a click. */
void bench_click(struct ui *ui, struct spot spot);
