/* Drawing the rule editor, which stands under the tank. */
#pragma once

#include "draw/canvas.h"

struct ui;

/* The rows that it takes of a pane of this size. */
int editor_panel_rows(const struct ui *ui, struct pane pane);
void editor_panel_draw(struct pane pane, const struct ui *ui);
