/* The ground: sand under water, and grass or snow on land. */
#pragma once

#include "view/view.h"

/* For each column of the pane, the screen row of the ground; NULL where no ground is drawn. The
 * caller frees the list. */
float *ground_measure(const struct view *view);

void ground_draw(const struct view *view);

/* The row of a side view that the ground's surface lies in; below the glass if there is none. It
 * needs view->ground to be set. */
int ground_row(const struct view *view, int column);
