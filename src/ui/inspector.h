/* The panel that shows one animal, and why it turns. */
#pragma once

#include "ui/ui.h"

void inspector_draw(struct pane pane, const struct ui *ui);
