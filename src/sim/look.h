/* How things look. All of it comes from the preset, and none of it changes a run. */
#pragma once

#include "base/shape.h"
#include "base/tiles.h"
#include "draw/hue.h"

enum body { BODY_STIFF, BODY_BENDING, BODY_WINGED };

/* The look of one species. Sprites are stored as text, which sprite_read parses. */
struct look {
    char *name;
    char *title;
    char *about;
    char *sprite;
    char *large_sprite;
    char *top_sprite;
    char *large_top_sprite;
    char *fin;
    char *marks;
    int color;
    int mark_color;
    int body;
    float length;
    float beat;
    bool glow;
};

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

struct wall_settings {
    struct tiles tiles;
    float ticks_per_second;
    int follow;
    int landscape;
    bool caustics;
    float day_length;
};
