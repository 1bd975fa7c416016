/* How things look. All of it comes from the preset, and none of it changes a run. */
#pragma once

#include "base/shape.h"
#include "base/tiles.h"
#include "base/words.h"
#include "draw/hue.h"

enum body { BODY_STIFF, BODY_BENDING, BODY_WINGED };

/* The look of one species. Sprites are stored as text, which sprite_unpack reads. */
struct look {
    char *name;
    char *label;
    char *title;
    char *about;
    char *sprite;
    char *large_sprite;
    char *top_sprite;
    char *large_top_sprite;
    char *glyphs;
    char *fin;
    char *marks;
    int color;
    int mark_color;
    int body;
    float length;
    float beat;
    bool glow;
};

/* What the screen calls the species. Files and commands use its name. */
static inline const char *look_label(const struct look *look)
{
    return look->label[0] != '\0' ? look->label : look->name;
}

enum material {
    MATERIAL_ROCK,
    MATERIAL_STAGHORN,
    MATERIAL_FAN,
    MATERIAL_BRAIN,
    MATERIAL_TUBE,
    MATERIAL_KELP,
    MATERIAL_BUSH,
};

/* A piece of scenery that animals cannot pass through. */
struct solid {
    struct shape shape;
    int material;
    int color;
};

struct flower {
    vec3s blossom;
    int color;
};

enum landscape { LANDSCAPE_WATER, LANDSCAPE_LAND };
enum follow { FOLLOW_AUTO, FOLLOW_ON, FOLLOW_OFF };
enum views { VIEWS_AUTO, VIEWS_BOTH, VIEWS_SIDE, VIEWS_TOP };

struct wall_settings {
    struct tiles tiles;
    float ticks_per_second;
    int follow;
    int landscape;
    bool caustics;
    float day_length;
    bool wakes;
    char paint[WORD_ROOM];
    int views;
    float close_up;
};

/* What an animal's color shows. */
enum paint_kind {
    PAINT_SPECIES,
    PAINT_HEADING,
    PAINT_SPEED,
    PAINT_DEPTH,
    PAINT_ENERGY,
    PAINT_GROUP,
    PAINT_ACTIVITY,
    PAINT_TRAIT,
    PAINT_MEMORY,
    PAINT_KINDS
};

/* A quantity is painted in this many shades, and groups in this many before they repeat. */
enum { QUANTITY_SHADES = 5, GROUP_SHADES = 8 };

/* How to read the animals' shades. */
struct paint_key {
    enum paint_kind kind;
    char name[WORD_ROOM];
    float low; /* of a quantity: where the first shade begins, and the last one ends */
    float high;
};

/* Whether an animal's shade says how much it has of something. */
static inline bool paint_is_quantity(enum paint_kind kind)
{
    return kind == PAINT_SPEED || kind == PAINT_DEPTH || kind == PAINT_ENERGY ||
           kind >= PAINT_TRAIT;
}

/* The other paints follow from an animal's species, heading and activity. */
static inline bool paint_has_shades(enum paint_kind kind)
{
    return kind == PAINT_GROUP || paint_is_quantity(kind);
}
