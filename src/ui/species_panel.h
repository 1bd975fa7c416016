/* Who is who: the legend, and the information panel of the chosen species. */
#pragma once

#include "ui/ui.h"

struct panel_rows species_panel_rows(const struct ui *ui, int width);
void species_panel_draw(struct pane pane, const struct ui *ui);

/* How many there are, how they move and, unless that is hidden, whom they hunt and flee. */
void species_write_facts(struct text *text, const struct ui *ui, int species);
