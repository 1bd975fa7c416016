/* The commands that open something else, write a file, or end the program. */
#pragma once

#include "ui/commands.h"

command_function do_open, do_return, do_lesson, do_save, do_export, do_quit;
