/* Choosing one trial among the dots of the bench's plot. These return NO_DOT if there is none. */
#pragma once

#include "draw/plot.h"
#include "ui/ui.h"

/* The nearest dot in that direction. `across` and `up` are -1, 0 or 1. At an edge it stays. */
int dot_next(const struct experiment *experiment, int dot, int across, int up);

/* The dot that is drawn nearest to a cell of the screen. */
int dot_nearest(const struct experiment *experiment, const struct plot *plot, struct spot spot);

/* Its cell in the plot's area. */
struct spot dot_spot(const struct experiment *experiment, const struct plot *plot, int dot);
