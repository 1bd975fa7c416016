/* Opening presets and saves, and writing them. These come after sandbox_permits. */
#pragma once

#include "sandbox/sandbox.h"

#define SAVE_ENDING ".shoal"
#define PRESET_ENDING ".ini"

bool sandbox_open_named(struct sandbox *sandbox, const char *name, struct problem *problem);

/* Goes back to the tuned run that was set aside. */
bool sandbox_return(struct sandbox *sandbox, struct problem *problem);

/* ACTION_SAVE or ACTION_EXPORT. Replacing a file needs the action to be confirmed. */
bool sandbox_write_file(struct sandbox *sandbox, const struct action *action,
                        struct problem *problem);
