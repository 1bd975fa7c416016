/* A challenge's panel: the controls, what is left to spend, and the scores. After a driven game it
 * has the best score for each setting of the switches. */
#pragma once

#include "ui/ui.h"

bool game_panel_is_due(const struct ui *ui);
struct panel_rows game_panel_rows(const struct ui *ui, int width);
void game_panel_draw(struct pane pane, const struct ui *ui);

/* What is left to spend, or how far the design is over. The caller frees it. */
char *game_panel_budget(const struct ui *ui);

/* The switches with which a best score was made. The caller frees it. */
char *game_panel_design_of(const struct ui *ui, const char *score_line);

/* Whether the class has the design that is on this screen, or is being sent it. */
bool game_panel_is_sent(const struct ui *ui);

/* Brings the spending, and what game_panel_is_sent goes by, up to date. */
void game_panel_measure(struct ui *ui);
