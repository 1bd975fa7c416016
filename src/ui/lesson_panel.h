/* The text of a lesson, and under it what the step is waiting for. */
#pragma once

#include "ui/ui.h"

/* It is the same through all of a step, so that the tank stays where it is. */
struct panel_rows lesson_panel_rows(const struct ui *ui, int width);
void lesson_panel_draw(struct pane pane, const struct ui *ui);

/* Sets how far the text is scrolled in a pane of this size, and how far it can be. */
void lesson_panel_scroll(struct pane pane, const struct ui *ui, struct lesson_view *view);
int lesson_panel_text_width(int width);
