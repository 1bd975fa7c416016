/* What a teacher does with one student on the board, and what a student does to reach them. */
#pragma once

#include "ui/commands.h"

command_function do_student, do_controls, do_watch, do_tell, do_lower, do_projector;
command_function do_hand, do_comments;
