/* What can be changed, in words. A value that a lesson hides stays hidden. */
#pragma once

#include "ui/ui.h"

/* The rules, with their keys. */
void describe_switches(struct lines *lines, const struct ui *ui);

/* Those, and all else that a lesson's step or a game leaves free. */
void describe_controls(struct lines *lines, const struct ui *ui);

/* The setting that the arrow keys change. */
void describe_chosen_setting(struct lines *lines, const struct ui *ui);

/* Each setting that has this in its name, and for an empty word those of the rules. */
void describe_settings(struct lines *lines, const struct ui *ui, const char *word);
