/* The panel that shows one animal, and why it turns. */
#pragma once

#include "ui/ui.h"

struct panel_rows inspector_rows(const struct ui *ui, int width);
void inspector_draw(struct pane pane, const struct ui *ui);

/* The same pulls as arrows in the tank, in the same colors. The overlay borrows from the
 * inspection. */
void inspector_add_overlay(struct overlay *overlay, const struct inspection *inspection,
                           const struct snapshot *snapshot);

/* What it says when it has nothing to show. `animal` is NULL if it is not in the snapshot. */
const char *inspector_why_missing(const struct ui *ui, const struct animal_view *animal);
