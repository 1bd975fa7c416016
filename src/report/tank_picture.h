/* The tank as the screen draws it, in colors that suit white paper. */
#pragma once

#include "sim/world.h"

void tank_picture_add(struct text *page, struct world *world, const char *caption);
