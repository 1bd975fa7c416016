/* How the class answered: a bar for each choice, a plot of the pooled numbers, and the sentences.
 */
#pragma once

#include "class/pooled.h"
#include "ui/ui.h"

/* Draws the board's question. Returns the rows that all of it would take. */
int board_draw_question(struct pane pane, const struct ui *ui);

/* False unless the board is at numbers, and some student has one. */
bool board_pooled_numbers(const struct collection *collection, const struct board *board,
                          struct pooled *pooled);
