/* Placing the panels. Each goes into a band under the tank or into a column at its right. Every way
 * of sharing them between the two is tried, and the one that shows the most wins. */
#pragma once

#include "ui/ui.h"

/* Fills in the layout's panels, and returns what is left for the tank. `fewest_cells` is the tank's
 * share. */
struct pane docks_place(struct screen_layout *layout, struct pane pane, const struct ui *ui,
                        int fewest_cells);

/* A set of panels, with a bit for each. */
unsigned docks_asked_panels(const struct ui *ui);
