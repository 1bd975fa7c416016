/* The commands. Keys, menus and the : prompt all act through this one table. A command reads its
 * words, and then either changes what is shown or gives the sandbox an action. */
#pragma once

#include "ui/ui.h"

/* `rest` is what follows the command's name. False, with a warning on screen, if it is refused. */
typedef bool command_function(struct ui *ui, const char *rest);

struct command {
    const char *name;
    enum action_kind kind; /* it runs only where the sandbox offers this */
    command_function *run; /* NULL if the action needs nothing but its kind */
    const char *arguments;
    const char *help; /* NULL for one that only serves a key */
};

extern const struct command command_rows[];
extern const int command_row_count;

bool command_run(struct ui *ui, struct running_command command);

/* The command that the line starts with, or NULL. */
const struct command *command_find(const char *line, struct problem *problem);

/* What follows the line's first word. */
const char *command_rest(const char *line);

/* Whether help should list the line's command here. */
bool command_is_offered(const struct ui *ui, const char *line);

/* Reads on or off into *value, and for no word turns it the other way. False, with a warning on
 * screen, for any other word. */
bool command_read_switch(struct ui *ui, const char *typed, bool *value);
