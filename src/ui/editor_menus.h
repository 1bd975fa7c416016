/* The menus that go with the rule editor. */
#pragma once

#include "ui/ui.h"

/* The rules that can be written here. Each item's label is a rule's name. */
void menu_open_rules(struct ui *ui);

/* Examples to start from, the kinds of line, and the words. */
void menu_open_examples(struct ui *ui);
