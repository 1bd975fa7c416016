/* Help in plain lines. It is short unless more is asked for, since all of it is read aloud. */
#pragma once

#include "ui/ui.h"

/* `topic` is empty, `all`, `keys` or a command. */
void describe_help(struct lines *lines, const struct ui *ui, const char *topic);
