#include "view/portrait.h"

#include "view/sprite_set.h"

/* At this scale a body of any length has room for its largest picture. */
#define CLOSE_UP 1e6F

static int put_row(struct pane pane, int x, int y, const struct sprite_set *sprite_set,
                   const struct sprite *sprite, int row)
{
    for (int column = 0; column < sprite->columns; column++) {
        char glyph = sprite->cells[0][row][column];
        pane_put(pane, x + column, y, glyph, INK(sprite_set_hue(sprite_set, glyph), EMPHASIS_BOLD));
    }
    return x + sprite->columns;
}

static struct sprite_set close_up(const struct look *look)
{
    struct look grown = *look;
    grown.length = 1;
    struct sprite_set sprite_set;
    sprite_set_make(&sprite_set, &grown, ASPECT_SIDE, CLOSE_UP);
    sprite_set.look = look;
    return sprite_set;
}

int portrait_small(struct pane pane, int x, int y, const struct snapshot *snapshot, int species)
{
    struct sprite_set sprite_set = close_up(snapshot->looks[species]);
    if (sprite_set.sprite_count == 0) {
        pane_put(pane, x, y, sprite_set_glyph(&sprite_set, species, BEARING_RIGHT, 0),
                 INK(sprite_set.look->color, EMPHASIS_BOLD));
        return x + 1;
    }
    const struct sprite *sprite = &sprite_set.sprites[sprite_set.sprite_count - 1];
    return put_row(pane, x, y, &sprite_set, sprite, sprite_spine_row(sprite));
}

void portrait_glyphs(struct pane pane, int x, int y, const struct snapshot *snapshot, int species)
{
    struct sprite_set bare = {.look = snapshot->looks[species]};
    struct ink ink = INK(bare.look->color, EMPHASIS_BOLD);
    pane_put(pane, x, y, sprite_set_glyph(&bare, species, BEARING_RIGHT, 0), ink);
    pane_put(pane, x + 2, y, sprite_set_glyph(&bare, species, BEARING_LEFT, 1), ink);
}

int portrait_large(struct pane pane, int x, int y, const struct snapshot *snapshot, int species)
{
    struct sprite_set sprite_set = close_up(snapshot->looks[species]);
    if (sprite_set.sprite_count == 0) {
        portrait_small(pane, x, y, snapshot, species);
        return y + 1;
    }
    const struct sprite *sprite = &sprite_set.sprites[0];
    x = put_row(pane, x, y + sprite_spine_row(sprite), &sprite_set, &sprite_set.fin, 0);
    for (int row = 0; row < sprite->rows; row++) {
        put_row(pane, x, y + row, &sprite_set, sprite, row);
    }
    return y + sprite->rows;
}

char heading_glyph(float right, float up)
{
    return "><^v"[bearing_of(right, up)];
}
