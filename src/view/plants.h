/* Scenery that animals can pass through: the weed bed, flowers and food. */
#pragma once

#include "view/view.h"

#define FOOD_GLYPH '.'
#define INK_FOOD INK(HUE_LIME, EMPHASIS_DIM)

void plants_draw(const struct view *view);

/* A stalk of kelp or weed up to the row `top`. `lag` keeps stalks from swaying in step. */
void stalk_draw(const struct view *view, struct spot foot, int top, float lag, struct ink ink);
