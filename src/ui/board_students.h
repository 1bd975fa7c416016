/* The board's list of students, in columns that are as wide as their names. */
#pragma once

#include "class/class_list.h"
#include "ui/ui.h"

void board_draw_students(struct pane pane, const struct ui *ui, const struct class_list *list);

/* The rows, with its frame, in which all of it would fit at this width. */
int board_students_rows(int width, const struct ui *ui, const struct class_list *list);
