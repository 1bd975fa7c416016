/* The pictures that one species can be drawn with at one scale. */
#pragma once

#include "draw/sprite.h"
#include "sim/snapshot.h"
#include "view/aspect.h"

#define SPRITE_SET_LIMIT 2

struct sprite_set {
    const struct look *look;
    struct sprite sprites[SPRITE_SET_LIMIT]; /* those that suit the scale, the largest first */
    int sprite_count;
    struct sprite glyphs;
    struct sprite fin;
    struct sprite marks;
};

/* `scale` is in columns to a unit. */
void sprite_set_make(struct sprite_set *sprite_set, const struct look *look, enum aspect aspect,
                     float scale);

/* The width of the largest sprite, or 1 if there is none. */
int sprite_set_columns(const struct sprite_set *sprite_set);

/* The color of one glyph: the species' mark color if the glyph is one of its marks, and otherwise
 * its own. */
int sprite_set_hue(const struct sprite_set *sprite_set, char glyph);

/* The glyph for an animal that is drawn as one cell. Species without a sprite get different ones,
 * to tell them apart. */
char sprite_set_glyph(const struct sprite_set *sprite_set, int species, enum bearing bearing,
                      float beat);
