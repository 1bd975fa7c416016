/* asciicast v2, which asciinema plays: a line of JSON for each frame, in colour. */
#pragma once

#include <stdio.h>

#include "draw/canvas.h"

void cast_begin(FILE *stream, int width, int height, const char *title);
void cast_frame(FILE *stream, double seconds, const struct canvas *canvas);
