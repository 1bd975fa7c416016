/* The open graph in words. It needs ui_measure_graph first. */
#pragma once

#include "ui/ui.h"

void describe_graph(struct lines *lines, const struct ui *ui);
