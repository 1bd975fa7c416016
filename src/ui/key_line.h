/* The bottom line: the prompt, or a job's progress, or else the few keys that matter now. */
#pragma once

#include "ui/ui.h"

void key_line_draw(struct pane pane, const struct ui *ui);
