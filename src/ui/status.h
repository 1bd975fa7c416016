/* The lines above and below the wall. */
#pragma once

#include "ui/ui.h"

void status_draw_top(struct pane pane, const struct ui *ui);

/* From column x on, as far as they fit. */
void status_draw_metrics(struct pane pane, int x, const struct rows *rows);

/* What the overlay shows, in a line. */
void status_draw_overlay(struct pane pane, const struct ui *ui);

/* "yours", or what the other of two twins is called. */
const char *status_twin_name(const struct ui *ui, int side);

/* [#####-----], as wide as the pane. */
void status_draw_bar(struct pane pane, double share, struct ink ink);
