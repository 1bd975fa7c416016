/* Ripples, bubbles, falling snow and leaves, and the specks that show a following wall moving. */
#pragma once

#include "view/view.h"

void water_draw(const struct view *view);
