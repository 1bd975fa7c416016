/* Drawing the graph. */
#pragma once

#include "draw/canvas.h"
#include "ui/graph.h"

void graph_draw(struct pane pane, const struct graph *graph, const struct sandbox *sandbox);
