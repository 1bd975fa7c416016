/* Filling the grid of cells. Call ui_update first, with the same pane. */
#pragma once

#include "ui/ui.h"

void ui_draw(const struct ui *ui, struct pane screen);
