/* The commands of a teacher who hosts a class. */
#pragma once

#include "ui/commands.h"

command_function do_class, do_say, do_question, do_reload;

/* An arena, and a class that drives. */
command_function do_table, do_start, do_row, do_rename, do_dismiss, do_drivers;
