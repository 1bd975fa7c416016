/* Writing the plot that is on the screen as SVG, and its numbers as CSV. */
#pragma once

#include "ui/commands.h"

command_function do_chart;
