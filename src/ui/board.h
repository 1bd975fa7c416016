/* The teacher's screen: the line for students to type, and who is where. */
#pragma once

#include "ui/ui.h"

void board_draw(struct pane pane, const struct ui *ui);
void board_draw_course_line(struct pane pane, const struct server *server);
void board_draw_join_line(struct pane pane, const struct ui *ui);

/* Keeps the scroll within what the board has to show. */
int board_scroll(struct pane pane, const struct ui *ui);
