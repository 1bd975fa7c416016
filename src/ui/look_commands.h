/* The commands that choose how the tank looks to this viewer. They change no setting, so they work
 * in a lesson and for a guest. */
#pragma once

#include "ui/commands.h"

command_function do_views, do_full, do_paint, do_wakes;
