/* Filling the grid of cells. It draws into the pane that ui_update was last given. */
#pragma once

#include "ui/ui.h"

void ui_draw(const struct ui *ui);
