/* The commands of a student who designs a species and runs rounds. */
#pragma once

#include "ui/commands.h"

command_function do_name, do_sprite, do_entry, do_design;

/* The species that this student has designed, in their own tank or on the class's wall; or -1. */
int game_own_species(const struct ui *ui);
