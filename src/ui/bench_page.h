/* Drawing the bench: its form, and its plot. */
#pragma once

#include "draw/plot.h"
#include "ui/ui.h"

void bench_page_draw_top(struct pane pane, const struct ui *ui);

/* While the bench is closed this draws only the plot, for a lesson's conclusion. */
void bench_page_draw(struct pane pane, const struct ui *ui);

/* Where the plot of the results would be drawn in this pane. It cannot be drawn into. */
struct plot bench_page_plot(struct pane pane, const struct ui *ui);

/* Whether a lesson has its trials, and waits for a conclusion. */
bool bench_awaits_conclusion(const struct ui *ui);

/* Whether a lesson shows the plot of its trials in the tank's place. */
bool bench_replaces_tank(const struct ui *ui);
