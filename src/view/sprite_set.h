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
    struct sprite fin;
    struct sprite marks;
};

/* `scale` is in columns to a unit. */
void sprite_set_make(struct sprite_set *sprite_set, const struct look *look, enum aspect aspect,
                     float scale);

/* How wide it is at its largest. */
int sprite_set_columns(const struct sprite_set *sprite_set);

/* The species' colour, or that of its marks. */
int sprite_set_hue(const struct sprite_set *sprite_set, char glyph);

/* The row that lies at the animal's own place: that of its nose, or the fullest of several. */
int sprite_spine_row(const struct sprite *sprite);

/* The one glyph that stands for an animal. Where no sprite tells species apart, these do. */
char sprite_set_glyph(const struct sprite_set *sprite_set, int species, enum bearing bearing,
                      float beat);
