/* The subjects that `m` goes through: what the preset watches, its traits, and every other metric.
 */
#pragma once

#include "ui/ui.h"

/* What the preset watches comes first. Its populations share one graph. */
struct lines graph_subjects(const struct sandbox *sandbox);

/* Moves through the subjects that suit this world. A step of 0 chooses the present one. */
void graph_cycle(struct graph_view *graph, const struct sandbox *sandbox, int step);
