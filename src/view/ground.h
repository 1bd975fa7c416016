/* The ground: sand under water, and grass or snow on land. */
#pragma once

#include "view/view.h"

void ground_draw(const struct view *view);

/* The row of a side view that the ground's surface lies in; below the glass if there is none. */
int ground_row(const struct view *view, int column);
