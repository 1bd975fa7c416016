/* Who is who: the legend, and the information panel of the chosen species. */
#pragma once

#include "ui/ui.h"

void species_panel_draw(struct pane pane, const struct ui *ui);
