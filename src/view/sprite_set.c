#include "view/sprite_set.h"

#include <string.h>

#include "base/memory.h"

/* A sprite is drawn when the body's true length is at least this share of its width. */
#define LARGE_FIT 0.75F
#define SMALL_FIT 0.6F
#define SHORTEST_MINIATURE 3 /* a shark shrinks to this before it becomes one glyph */

/* A sprite setting was checked when it was read, so parsing it cannot fail here. */
static struct sprite unpack(const char *typed)
{
    struct sprite sprite;
    struct problem problem;
    sprite_read(typed, &sprite, &problem);
    return sprite;
}

/* The sprite's spine row alone, with enough of its middle cut out to make it `columns` wide. */
static struct sprite miniature(const struct sprite *sprite, int columns)
{
    struct sprite small = {.frames = sprite->frames, .rows = 1, .columns = columns};
    int spine = sprite_spine_row(sprite);
    for (int frame = 0; frame < sprite->frames; frame++) {
        for (int column = 0; column < columns; column++) {
            int source = column < columns / 2 ? column : column + sprite->columns - columns;
            small.cells[frame][0][column] = sprite->cells[frame][spine][source];
        }
    }
    return small;
}

/* A species with no top sprite is drawn from above as the spine row of its side sprite. */
static struct sprite unpack_for(enum aspect aspect, const struct look *look, const char *side,
                                const char *top)
{
    bool has_top = aspect == ASPECT_TOP && !string_equal(top, "none");
    struct sprite sprite = unpack(has_top ? top : side);
    bool thin = aspect == ASPECT_TOP && !has_top && look->body != BODY_WINGED;
    return thin ? miniature(&sprite, sprite.columns) : sprite;
}

void sprite_set_make(struct sprite_set *sprite_set, const struct look *look, enum aspect aspect,
                     float scale)
{
    *sprite_set = (struct sprite_set){look, .glyphs = unpack(look->glyphs),
                                      .fin = unpack(look->fin), .marks = unpack(look->marks)};
    struct sprite large = unpack_for(aspect, look, look->large_sprite, look->large_top_sprite);
    struct sprite small = unpack_for(aspect, look, look->sprite, look->top_sprite);
    small = small.frames > 0 ? small : large;
    float cells = look->length * scale;
    if (large.frames > 0 && cells >= LARGE_FIT * (float)large.columns) {
        sprite_set->sprites[sprite_set->sprite_count++] = large;
    }
    if (small.frames > 0 && (look->length == 0 || cells >= SMALL_FIT * (float)small.columns)) {
        sprite_set->sprites[sprite_set->sprite_count++] = small;
    } else if (small.frames > 0 && cells >= SHORTEST_MINIATURE) {
        sprite_set->sprites[sprite_set->sprite_count++] = miniature(&small, (int)ceilf(cells));
    }
}

int sprite_set_columns(const struct sprite_set *sprite_set)
{
    return sprite_set->sprite_count > 0 ? sprite_set->sprites[0].columns : 1;
}

int sprite_set_hue(const struct sprite_set *sprite_set, char glyph)
{
    bool marked =
        memchr(sprite_set->marks.cells[0][0], glyph, (size_t)sprite_set->marks.columns) != NULL;
    return marked ? sprite_set->look->mark_color : sprite_set->look->color;
}

int sprite_spine_row(const struct sprite *sprite)
{
    int spine = 0;
    int best = 0;
    for (int row = 0; row < sprite->rows; row++) {
        int reach = 0;
        int glyphs = 0;
        for (int column = 0; column < sprite->columns; column++) {
            reach = sprite->cells[0][row][column] != ' ' ? column : reach;
            glyphs += sprite->cells[0][row][column] != ' ';
        }
        if (reach * SPRITE_COLUMNS + glyphs > best) {
            best = reach * SPRITE_COLUMNS + glyphs;
            spine = row;
        }
    }
    return spine;
}

char sprite_set_glyph(const struct sprite_set *sprite_set, int species, enum bearing bearing,
                      float beat)
{
    static const char *const arrows[] = {"><^v", "}{AV", ")(nu", "][MW",
                                         "DCNU", "3Emw", "7FTY", "pqbd"};
    static const char *const wings[] = {"Xx", "Vv", "Ww", "Mm", "8o", "Ss"};
    const struct look *look = sprite_set->look;
    const struct sprite *own = &sprite_set->glyphs;
    int place = look->body == BODY_WINGED ? beat >= 0.5F : (int)bearing;
    int set = string_equal(look->sprite, "none") ? species : 0;
    if (own->columns > 0) {
        return own->cells[0][0][place % own->columns];
    }
    return (look->body == BODY_WINGED ? wings[set % COUNT_OF(wings)]
                                      : arrows[set % COUNT_OF(arrows)])[place];
}
