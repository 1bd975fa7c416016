/* A curve as its shape and its key values: where it starts, turns, levels off and ends. */
#pragma once

#include "base/text.h"
#include "draw/chart.h"

/* Adds a clause such as "starts at 0.1, rises to 0.9 at tick 180, levels off and ends at 0.93". The
 * points are in order of x, and may be missing. `axis` is the span of the graph's y axis: a wobble
 * that would hardly show on it is left out. */
void describe_curve(struct text *text, const struct chart_point *points, int count,
                    const char *x_name, struct range axis);
