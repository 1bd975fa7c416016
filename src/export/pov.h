/* A scene for the ray tracer POV-Ray. It holds no text that a user typed, so nothing needs
 * escaping. */
#pragma once

#include <stdio.h>

#include "sim/snapshot.h"

/* `origin` is the low corner of the box that the camera looks at. Keep it the same through a
 * series, or the camera moves. */
void pov_write(FILE *stream, const struct snapshot *snapshot, vec3s origin);
