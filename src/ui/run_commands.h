/* The commands that change the run, or its pace. */
#pragma once

#include "ui/commands.h"

command_function do_set, do_switch, do_choose, do_nudge, do_type, do_undo, do_seed;
command_function do_pause, do_step, do_rewind, do_speed, do_remove, do_drop, do_twin;

/* The species that `drop hunter` drops on this one: one that it fears, or failing that any hunter.
 * -1 if nobody hunts. */
int hunter_of(const struct world *world, int species);

/* The one at the pointer, or else the inspected one. NULL if there is none. */
const struct animal_view *chosen_animal(struct ui *ui);
