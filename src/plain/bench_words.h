/* The experiment bench in words: its plan, or its results. */
#pragma once

#include "ui/ui.h"

void describe_bench(struct lines *lines, const struct ui *ui);
