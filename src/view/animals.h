/* Draws all the animals of a view. */
#pragma once

#include "view/overlay.h"

void animals_draw(const struct view *view, const struct overlay *overlay);
