#include "draw/hue.h"

#include <stddef.h>

#define FIRST_MIXED 16
#define FIRST_GRAY 232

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

int hue_number(enum hue hue, struct tone tone)
{
    /* Dim, on white, and dim on white. */
    static const short others[HUE_COUNT][3] = {
        [HUE_PLAIN] = {244, -1, 247},   [HUE_RED] = {95, 160, 181},
        [HUE_ORANGE] = {137, 166, 180}, [HUE_YELLOW] = {101, 136, 144},
        [HUE_LIME] = {65, 64, 108},     [HUE_GREEN] = {65, 28, 108},
        [HUE_TEAL] = {66, 23, 109},     [HUE_CYAN] = {66, 31, 109},
        [HUE_BLUE] = {60, 26, 110},     [HUE_PURPLE] = {60, 56, 146},
        [HUE_MAGENTA] = {96, 127, 182}, [HUE_PINK] = {96, 162, 181},
        [HUE_SAND] = {101, 95, 144},    [HUE_BROWN] = {95, 94, 180},
        [HUE_GRAY] = {242, 242, 249}};
    int place = tone.is_dim + 2 * tone.on_white;
    return place == 0 ? hue_tints[hue].of_256 : others[hue][place - 1];
}

/* The numbers from 16 count through six levels of red, green and blue. The last 24 are grays. */
int color_rgb(int number)
{
    static const int levels[] = {0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    if (number >= FIRST_GRAY) {
        return (8 + 10 * (number - FIRST_GRAY)) * 0x010101;
    }
    number -= FIRST_MIXED;
    return levels[number / 36] << 16 | levels[number / 6 % 6] << 8 | levels[number % 6];
}
