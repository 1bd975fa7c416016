/* The panel that shows one animal, and why it turns. */
#pragma once

#include "ui/ui.h"

struct panel_rows inspector_rows(const struct ui *ui, int width);
void inspector_draw(struct pane pane, const struct ui *ui);

/* The same pulls as arrows in the tank, in the same colors. The overlay borrows from the
 * inspection. */
void inspector_add_overlay(struct overlay *overlay, const struct inspection *inspection,
                           const struct snapshot *snapshot);
