/* The two ways of looking at the world, and the ways that an animal can point in one. */
#pragma once

#include "base/vector.h"

/* In both, x runs to the right. From the top, the glass is at the bottom of the picture. */
enum aspect { ASPECT_TOP, ASPECT_SIDE, ASPECTS };

enum bearing { BEARING_RIGHT, BEARING_LEFT, BEARING_UP, BEARING_DOWN, BEARINGS };

/* An octant is one of eight headings, counted anticlockwise from the right. */
enum { OCTANTS = 8, NO_OCTANT = OCTANTS };

/* The axis that runs up the screen, and the one that runs into it. */
static inline int aspect_up_axis(enum aspect aspect)
{
    return aspect == ASPECT_TOP ? 2 : 1;
}

static inline int aspect_deep_axis(enum aspect aspect)
{
    return aspect == ASPECT_TOP ? 1 : 2;
}

static inline float aspect_up(enum aspect aspect, vec3s a)
{
    return aspect == ASPECT_TOP ? a.z : a.y;
}

static inline enum bearing bearing_of(float right, float up)
{
    if (fabsf(up) > fabsf(right)) {
        return up > 0 ? BEARING_UP : BEARING_DOWN;
    }
    return right < 0 ? BEARING_LEFT : BEARING_RIGHT;
}

static inline bool octant_is_upright(int octant)
{
    return octant == OCTANTS / 4 || octant == 3 * OCTANTS / 4;
}

static inline char octant_stroke(int octant)
{
    return "-/|\\"[octant % 4];
}

/* The glyph that points along a direction on screen. */
static inline char heading_glyph(float right, float up)
{
    return "><^v"[bearing_of(right, up)];
}
