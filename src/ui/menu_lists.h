/* What the menus hold. */
#pragma once

#include "ui/ui.h"

void menu_open_presets(struct ui *ui);
void menu_open_lessons(struct ui *ui);

/* It lists only the keys and the commands that work on this screen. */
void menu_open_help(struct ui *ui);
