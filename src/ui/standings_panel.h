/* The live table of a class's arena: beside the tank, or in its place for a projector. */
#pragma once

#include "ui/ui.h"

bool standings_panel_is_large(const struct ui *ui);
struct panel_rows standings_panel_rows(const struct ui *ui, int width);
void standings_panel_draw(struct pane pane, const struct ui *ui);

/* "round 2: 41 s left". The caller frees it. */
char *standings_panel_title(const struct ui *ui);

/* The row that the teacher has chosen. The table has to have one. */
int standings_panel_cursor(const struct ui *ui);
