/* Drawings of the corals that branch, as seen from the side. */
#pragma once

#include "sim/look.h"

#define CORAL_ROWS 7

/* A ` stands for a backslash, which C would have written twice. */
struct coral_picture {
    int height;
    const char *rows[CORAL_ROWS];
};

/* The largest that is no taller than `rows`, or the smallest. NULL for the other materials. */
const struct coral_picture *coral_picture(enum material material, int rows);
