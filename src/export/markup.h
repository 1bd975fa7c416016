/* What SVG and HTML have in common. */
#pragma once

#include "draw/canvas.h"

/* Adds a user's text so that it stays text, between tags or in a quoted attribute. */
void markup_add_text(struct text *markup, const char *text);

/* The ink as 0xRRGGBB, on white paper. */
int markup_color(struct ink ink);
