/* A scene for the ray tracer POV-Ray. No text of the user's goes into it. */
#pragma once

#include <stdio.h>

#include "sim/snapshot.h"

/* The camera looks at the wall's box from `origin` up; keep that the same through a series. */
void pov_write(FILE *stream, const struct snapshot *snapshot, vec3s origin);
