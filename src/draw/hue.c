#include "draw/hue.h"

#include <stddef.h>

const char *const hue_names[] = {"plain", "red",   "orange", "yellow", "lime",    "green",
                                 "teal",  "cyan",  "blue",   "purple", "magenta", "pink",
                                 "sand",  "brown", "gray",   NULL};

const struct tint hue_tints[HUE_COUNT] = {
    [HUE_PLAIN] = {-1, -1, 0xC0C0C0},   [HUE_RED] = {196, 1, 0xFF0000},
    [HUE_ORANGE] = {208, 1, 0xFF8700},  [HUE_YELLOW] = {178, 3, 0xD7AF00},
    [HUE_LIME] = {70, 2, 0x5FAF00},     [HUE_GREEN] = {34, 2, 0x00AF00},
    [HUE_TEAL] = {30, 6, 0x008787},     [HUE_CYAN] = {38, 6, 0x00AFD7},
    [HUE_BLUE] = {33, 4, 0x0087FF},     [HUE_PURPLE] = {99, 5, 0x875FFF},
    [HUE_MAGENTA] = {164, 5, 0xD700D7}, [HUE_PINK] = {205, 5, 0xFF5FAF},
    [HUE_SAND] = {137, 3, 0xAF875F},    [HUE_BROWN] = {130, 3, 0xAF5F00},
    [HUE_GRAY] = {244, -1, 0x808080},
};

const struct tint hue_muted_tints[HUE_COUNT] = {
    [HUE_PLAIN] = {244, -1, 0x808080}, [HUE_RED] = {95, 1, 0x875F5F},
    [HUE_ORANGE] = {137, 1, 0xAF875F}, [HUE_YELLOW] = {101, 3, 0x87875F},
    [HUE_LIME] = {65, 2, 0x5F875F},    [HUE_GREEN] = {65, 2, 0x5F875F},
    [HUE_TEAL] = {66, 6, 0x5F8787},    [HUE_CYAN] = {66, 6, 0x5F8787},
    [HUE_BLUE] = {60, 4, 0x5F5F87},    [HUE_PURPLE] = {60, 5, 0x5F5F87},
    [HUE_MAGENTA] = {96, 5, 0x875F87}, [HUE_PINK] = {96, 5, 0x875F87},
    [HUE_SAND] = {101, 3, 0x87875F},   [HUE_BROWN] = {95, 3, 0x875F5F},
    [HUE_GRAY] = {242, -1, 0x6C6C6C},
};
