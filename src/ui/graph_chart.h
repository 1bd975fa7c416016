/* The graph that is on the screen, as a chart and as a table. Each side has to have its graph. */
#pragma once

#include "ui/curves.h"
#include "ui/ui.h"

/* Twins take turns. Returns how many there are. */
int graph_list_curves(const struct ui *ui, struct curve curves[SIDES * CURVE_LIMIT]);

/* NULL while there is none, or while it would give away an answer. */
const struct expression *graph_goal(const struct ui *ui);

/* `bars` is for a histogram. */
struct chart graph_chart(const struct ui *ui, int bars);

/* The same for a file, where it needs a title and the names of its axes. */
struct chart graph_chart_for_file(const struct ui *ui);
struct table graph_table(const struct ui *ui);
