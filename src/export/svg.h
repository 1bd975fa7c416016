/* Charts as an SVG picture, which needs no other file and can stand inside an HTML page. */
#pragma once

#include "draw/chart.h"

/* One under another. */
void svg_write(const struct chart *charts, int count, struct text *svg);
