/* Draws all the animals of a view. */
#pragma once

#include "view/picture.h"

void animals_draw(const struct view *view, const struct picture *picture);
