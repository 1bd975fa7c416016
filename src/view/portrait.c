#include "view/portrait.h"

#include "view/costume.h"

/* At this scale a body of any length has room for its largest picture. */
#define CLOSE_UP 1e6F

static int put_row(struct pane pane, int x, int y, const struct costume *costume,
                   const struct sprite *sprite, int row)
{
    for (int column = 0; column < sprite->columns; column++) {
        char glyph = sprite->cells[0][row][column];
        pane_put(pane, x + column, y, glyph, INK(costume_hue(costume, glyph), EMPHASIS_BOLD));
    }
    return x + sprite->columns;
}

static struct costume close_up(const struct look *look)
{
    struct look grown = *look;
    grown.length = 1;
    struct costume costume;
    costume_make(&costume, &grown, ASPECT_SIDE, CLOSE_UP);
    costume.look = look;
    return costume;
}

int portrait_small(struct pane pane, int x, int y, const struct snapshot *snapshot, int species)
{
    struct costume costume = close_up(snapshot->looks[species]);
    if (costume.sprite_count == 0) {
        pane_put(pane, x, y, costume_glyph(&costume, species, BEARING_RIGHT, 0),
                 INK(costume.look->color, EMPHASIS_BOLD));
        return x + 1;
    }
    const struct sprite *sprite = &costume.sprites[costume.sprite_count - 1];
    return put_row(pane, x, y, &costume, sprite, costume_spine(sprite));
}

void portrait_glyphs(struct pane pane, int x, int y, const struct snapshot *snapshot, int species)
{
    struct costume bare = {.look = snapshot->looks[species]};
    struct ink ink = INK(bare.look->color, EMPHASIS_BOLD);
    pane_put(pane, x, y, costume_glyph(&bare, species, BEARING_RIGHT, 0), ink);
    pane_put(pane, x + 2, y, costume_glyph(&bare, species, BEARING_LEFT, 1), ink);
}

int portrait_large(struct pane pane, int x, int y, const struct snapshot *snapshot, int species)
{
    struct costume costume = close_up(snapshot->looks[species]);
    if (costume.sprite_count == 0) {
        portrait_small(pane, x, y, snapshot, species);
        return y + 1;
    }
    const struct sprite *sprite = &costume.sprites[0];
    x = put_row(pane, x, y + costume_spine(sprite), &costume, &costume.fin, 0);
    for (int row = 0; row < sprite->rows; row++) {
        put_row(pane, x, y + row, &costume, sprite, row);
    }
    return y + sprite->rows;
}

char heading_glyph(float right, float up)
{
    return "><^v"[bearing_of(right, up)];
}
