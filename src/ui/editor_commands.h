/* The commands that write a rule, and the keys of the editor. */
#pragma once

#include "ui/commands.h"

command_function do_rule, do_run_rule, do_example, do_word, do_line;

void editor_take_key(struct ui *ui, int key);

/* Whether the editor shows the values of one animal, and so needs it inspected. */
bool editor_shows_values(const struct ui *ui);

/* Keeps the inspected animal to one that lives and has the rule. */
void editor_choose_animal(struct ui *ui, int step);

/* Whether the student may choose which species has the rule. */
bool editor_may_choose_species(const struct ui *ui);
