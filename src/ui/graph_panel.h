/* The graph's panel: its key, and under or beside that its curves or its bars. */
#pragma once

#include "ui/ui.h"

struct panel_rows graph_panel_rows(const struct ui *ui, int width);
void graph_panel_draw(struct pane pane, const struct ui *ui);
