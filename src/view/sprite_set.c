#include "view/sprite_set.h"

#include <string.h>

#include "base/memory.h"

/* A sprite is drawn when the body's true length is at least this share of its width. */
#define LARGE_FIT 0.75F
#define SMALL_FIT 0.6F
#define SHORTEST_MINIATURE 3 /* a shark shrinks to this before it becomes one glyph */

/* Keeps the spine row alone, with enough of its middle cut out to make it `columns` wide. */
static void shrink(struct sprite *sprite, int columns)
{
    for (int frame = 0; frame < sprite->frames; frame++) {
        char spine[SPRITE_COLUMNS];
        memcpy(spine, sprite->cells[frame][sprite->spine], sizeof spine);
        for (int column = 0; column < columns; column++) {
            int source = column < columns / 2 ? column : column + sprite->columns - columns;
            sprite->cells[frame][0][column] = spine[source];
        }
    }
    sprite->rows = 1;
    sprite->columns = columns;
    sprite->spine = 0;
}

/* A species with no top sprite is drawn from above as the spine row of its side sprite. */
static void unpack_for(struct sprite *sprite, enum aspect aspect, const struct look *look,
                       bool is_large)
{
    const char *side = is_large ? look->large_sprite : look->sprite;
    const char *top = is_large ? look->large_top_sprite : look->top_sprite;
    bool has_top = aspect == ASPECT_TOP && !string_equal(top, "none");
    sprite_unpack(has_top ? top : side, sprite);
    if (aspect == ASPECT_TOP && !has_top && look->body != BODY_WINGED) {
        shrink(sprite, sprite->columns);
    }
}

/* Sprites are large and every frame makes many sets, so each is unpacked in its place. */
void sprite_set_make(struct sprite_set *sprite_set, const struct look *look, enum aspect aspect,
                     float scale)
{
    sprite_set->look = look;
    sprite_unpack(look->glyphs, &sprite_set->glyphs);
    sprite_unpack(look->fin, &sprite_set->fin);
    sprite_unpack(look->marks, &sprite_set->marks);
    float cells = look->length * scale;

    struct sprite *large = &sprite_set->sprites[0];
    unpack_for(large, aspect, look, true);
    sprite_set->sprite_count = large->frames > 0 && cells >= LARGE_FIT * (float)large->columns;

    struct sprite *small = &sprite_set->sprites[sprite_set->sprite_count];
    unpack_for(small, aspect, look, false);
    if (small->frames == 0) {
        unpack_for(small, aspect, look, true);
    }
    if (small->frames > 0 && (look->length == 0 || cells >= SMALL_FIT * (float)small->columns)) {
        sprite_set->sprite_count++;
    } else if (small->frames > 0 && cells >= SHORTEST_MINIATURE) {
        shrink(small, (int)ceilf(cells));
        sprite_set->sprite_count++;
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
