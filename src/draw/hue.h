/* The colours that anything is drawn in. Each is a middle tone that reads on a dark background and
 * on a light one. */
#pragma once

#include <stdbool.h>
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

/* What a hue's number depends on, among 256 colours. */
struct tone {
    /* A terminal dims a colour by blending it into the background, and on a white one the light
     * colours then vanish. So dim ink is drawn in a grayer colour instead. */
    bool is_dim;
    bool on_white; /* the user has said so: the colours are darker, and the dim ones paler */
};

/* -1 for the terminal's own colour. */
int hue_number(enum hue hue, struct tone tone);

/* One of the 256 colours, from 16 up, as 0xRRGGBB. */
int color_rgb(int number);
