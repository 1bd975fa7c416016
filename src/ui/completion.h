/* Tab at the prompt. */
#pragma once

#include "ui/ui.h"

/* Completes the last word as far as it is sure, and tells what else it could be. */
void complete_line(struct ui *ui);
