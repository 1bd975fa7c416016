/* The commands that plain lines add, or answer in their own way. Any other goes to ui/commands.h.
 */
#pragma once

#include "plain/command_handlers.h"

struct plain_command {
    const char *name;
    plain_function *run; /* NULL for a command of ui/commands.h that only needs its help here */
    const char *arguments;
    const char *help; /* NULL where ui/commands.h has it, or the command is of no use here */
};

extern const struct plain_command plain_command_rows[];
extern const int plain_command_count;

/* By the line's first word. NULL if there is none. */
const struct plain_command *plain_command_find(const char *line);

bool plain_command_run(struct conversation *conversation, struct running_command command);

/* Whether the command only moves a camera, or sets a pace. */
bool plain_command_is_for_screens(const char *name);
