/* The lines above a student's lesson while the teacher watches it. */
#pragma once

#include "ui/ui.h"

/* Who it is, and the settings that they have changed. Returns the rows that it takes. */
int watch_panel_draw(struct pane pane, const struct ui *ui);

/* Works out those settings again if they may have changed. */
void watch_panel_measure(struct ui *ui);
