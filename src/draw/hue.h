/* The colours that anything is drawn in. Each is a middle tone that reads on a dark background and
 * on a light one. */
#pragma once

#include <stdint.h>

enum hue {
    HUE_PLAIN, /* the terminal's own */
    HUE_RED,
    HUE_ORANGE,
    HUE_YELLOW,
    HUE_LIME,
    HUE_GREEN,
    HUE_TEAL,
    HUE_CYAN,
    HUE_BLUE,
    HUE_PURPLE,
    HUE_MAGENTA,
    HUE_PINK,
    HUE_SAND,
    HUE_BROWN,
    HUE_GRAY,
    HUE_COUNT,
};

struct tint {
    short of_256; /* its number on a terminal with 256 colours */
    short of_8;   /* the nearest of the basic eight; -1 for the terminal's own */
    uint32_t rgb;
};

extern const char *const hue_names[];
extern const struct tint hue_tints[HUE_COUNT];

/* The grayer tones that stand in for dim ones where there are 256 colours. A terminal dims a colour
 * by blending it into the background, and on a white one the light colours then vanish. */
extern const struct tint hue_muted_tints[HUE_COUNT];
