/* Drawings of the corals that branch, as seen from the side. */
#pragma once

#include "sim/look.h"

#define CORAL_ROWS 7

/* A ` stands for a backslash, which C would need doubled and which would then misalign the
 * picture. */
struct coral_picture {
    int height;
    const char *rows[CORAL_ROWS];
};

/* The largest picture that is no taller than `rows`, or else the smallest. NULL for a material with
 * no pictures. */
const struct coral_picture *coral_picture(enum material material, int rows);
