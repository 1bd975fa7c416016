/* The text of a lesson beside the wall, and under it what the step is waiting for. */
#pragma once

#include "ui/ui.h"

void lesson_panel_draw(struct pane box, const struct ui *ui);

/* How far the text has to be scrolled in a box of this size. */
int lesson_panel_scroll(struct pane box, const struct ui *ui);
int lesson_panel_text_width(struct pane box);
