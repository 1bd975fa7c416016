/* The main loop of --plain: read a line, answer it, and meanwhile hear the class. */
#pragma once

#include "app/options.h"
#include "ui/ui.h"

/* Runs until the user quits or the input ends. */
enum status plain_loop_run(struct ui *ui, const struct options *options);

/* Asks for a name, for the caller to free. It is NULL if the input ends without one. */
enum status plain_loop_ask_name(const struct options *options, char **name);
