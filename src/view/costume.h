/* The pictures that one species can be drawn with at one scale. */
#pragma once

#include "draw/sprite.h"
#include "sim/snapshot.h"
#include "view/aspect.h"

#define COSTUME_SPRITES 2

struct costume {
    const struct look *look;
    struct sprite sprites[COSTUME_SPRITES]; /* those that suit the scale, the largest first */
    int sprite_count;
    struct sprite fin;
    struct sprite marks;
};

/* `scale` is in columns to a unit. */
void costume_make(struct costume *costume, const struct look *look, enum aspect aspect,
                  float scale);

/* How wide it is at its largest. */
int costume_columns(const struct costume *costume);

/* The species' colour, or that of its marks. */
int costume_hue(const struct costume *costume, char glyph);

/* The row that lies at the animal's own place: that of its nose, or the fullest of several. */
int costume_spine(const struct sprite *sprite);

/* The one glyph that stands for an animal. Where no sprite tells species apart, these do. */
char costume_glyph(const struct costume *costume, int species, enum bearing bearing, float beat);
