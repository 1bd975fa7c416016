/* The page on which a student reads the teacher's points and comments. It opens when they join. */
#pragma once

#include "ui/ui.h"

/* Opens it, or says that there is more to read, if the host has sent other marks. */
void comments_page_follow(struct ui *ui);

void comments_page_press(struct ui *ui, int key);
void comments_page_draw(struct pane pane, const struct ui *ui);
int comments_page_most_scroll(struct pane pane, const struct ui *ui);

enum { COMMENT_QUESTION, COMMENT_ANSWER, COMMENT_MARK };

/* A row of those three for each assessment, and no header. The lesson that was marked last comes
 * first. */
struct table comments_table(const struct assessments *all);
