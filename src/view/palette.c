#include "view/palette.h"

static const struct swatch own_colors = {-1, 0};

/* From cold to hot, and from a light glyph to a heavy one. */
static const struct swatch quantities[QUANTITY_SHADES] = {
    {HUE_BLUE, ':'}, {HUE_CYAN, 'o'}, {HUE_GREEN, 'O'}, {HUE_YELLOW, '8'}, {HUE_RED, '#'}};

/* A wheel of colors, so that nearly the same heading has nearly the same color. */
static const enum hue wheel[OCTANTS] = {HUE_RED,  HUE_ORANGE, HUE_YELLOW, HUE_GREEN,
                                        HUE_CYAN, HUE_BLUE,   HUE_PURPLE, HUE_MAGENTA};

static const struct swatch activities[ACTIVITY_DEAD] = {
    [ACTIVITY_MOVING] = {HUE_CYAN, 0},      [ACTIVITY_COURTING] = {HUE_PINK, 'c'},
    [ACTIVITY_FORAGING] = {HUE_GREEN, 'e'}, [ACTIVITY_HOMING] = {HUE_BLUE, 'h'},
    [ACTIVITY_HUNTING] = {HUE_RED, 'H'},    [ACTIVITY_BITING] = {HUE_RED, 'H'},
    [ACTIVITY_FLEEING] = {HUE_YELLOW, 'F'}, [ACTIVITY_LANDING] = {HUE_PURPLE, 'L'},
    [ACTIVITY_PERCHED] = {HUE_PURPLE, 0},   [ACTIVITY_COCOON] = {HUE_SAND, 0},
    [ACTIVITY_ASLEEP] = {HUE_SAND, 0}};

_Static_assert((int)GROUP_SHADES <= (int)OCTANTS,
               "each shade of a group takes a color from the wheel");

struct swatch palette_of_shade(enum paint_kind kind, int shade)
{
    if (kind == PAINT_GROUP) {
        return shade > 0 ? (struct swatch){(int)wheel[(shade - 1) % GROUP_SHADES],
                                           (char)('a' + (shade - 1) % GROUP_SHADES)}
                         : (struct swatch){HUE_PLAIN, 0};
    }
    return shade > 0 ? quantities[smaller_int(shade, QUANTITY_SHADES) - 1] : own_colors;
}

struct swatch palette_of_octant(int octant)
{
    return (struct swatch){octant != NO_OCTANT ? (int)wheel[octant] : HUE_PLAIN, 0};
}

struct swatch palette_of_activity(enum activity activity)
{
    return activities[activity];
}

struct swatch palette_of_animal(const struct snapshot *snapshot, const struct animal_view *animal,
                                int octant)
{
    switch (snapshot->paint.kind) {
    case PAINT_SPECIES:
        return own_colors;
    case PAINT_HEADING:
        return palette_of_octant(octant);
    case PAINT_ACTIVITY:
        return palette_of_activity(animal->activity);
    default:
        return palette_of_shade(snapshot->paint.kind, animal->shade);
    }
}
