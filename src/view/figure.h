/* One animal laid out in cells, ready to be drawn if other animals leave room for it. */
#pragma once

#include "view/sprite_set.h"
#include "view/view.h"

struct stroke {
    struct spot spot;
    char glyph;
    int hue;
};

/* Later strokes cover earlier ones. */
struct figure {
    struct stroke strokes[SPRITE_ROWS * SPRITE_COLUMNS];
    int count;
    struct stroke *mouth; /* NULL for a single glyph */
};

/* An animal, with everything that decides how it looks in this frame. */
struct posed_animal {
    const struct view *view;
    const struct animal_view *animal;
    const struct sprite_set *sprite_set;
    struct pose pose;
    float beat;
    struct spot spot;
};

void figure_of_sprite(struct figure *figure, const struct posed_animal *posed,
                      const struct sprite *sprite);
void figure_of_glyph(struct figure *figure, const struct posed_animal *posed);

/* The fin that trails behind a body; nothing if it has none. */
void figure_of_fin(struct figure *fin, const struct posed_animal *posed, const struct figure *body);

/* The stroke behind a body this many columns wide, which shows one of eight headings. False if it
 * has none: a sprite needs one only on a slant. */
bool figure_wake(struct stroke *wake, const struct posed_animal *posed, int columns);

/* How a single glyph shows an animal that rests; 0 for one that does not. */
char figure_resting_glyph(enum activity activity);
