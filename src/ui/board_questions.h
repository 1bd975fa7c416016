/* How the class answered: a bar for each choice, the pooled numbers, and the sentences. */
#pragma once

#include "ui/ui.h"

/* Draws the board's question. Returns the rows that all of it would take. */
int board_draw_question(struct pane pane, const struct collection *collection,
                        const struct board *board);
