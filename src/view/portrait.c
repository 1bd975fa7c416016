#include "view/portrait.h"

#include "view/sprite_set.h"

/* At this scale a body of any length has room for its largest picture. */
#define CLOSE_UP 1e6F

/* Where color shows something else, a species is known by its shape alone. */
static struct ink ink_of(const struct snapshot *snapshot, int hue)
{
    return INK(snapshot->paint.kind == PAINT_SPECIES ? hue : HUE_PLAIN, EMPHASIS_BOLD);
}

static int put_row(struct pane pane, int x, int y, const struct snapshot *snapshot,
                   const struct sprite_set *sprite_set, const char *glyphs, int count)
{
    for (int column = 0; column < count; column++) {
        pane_put(pane, x + column, y, glyphs[column],
                 ink_of(snapshot, sprite_set_hue(sprite_set, glyphs[column])));
    }
    return x + count;
}

void portrait_glyph(struct pane pane, int x, int y, const struct snapshot *snapshot, int species)
{
    struct sprite_set sprite_set;
    sprite_set_make(&sprite_set, snapshot->looks[species], ASPECT_SIDE, 0);
    pane_put(pane, x, y, sprite_set_glyph(&sprite_set, species, BEARING_RIGHT, 0),
             ink_of(snapshot, sprite_set.look->color));
}

int portrait_as_drawn(struct pane pane, int x, int y, const struct snapshot *snapshot, int species,
                      float scale)
{
    struct sprite_set sprite_set;
    sprite_set_make(&sprite_set, snapshot->looks[species], ASPECT_SIDE, scale);
    if (sprite_set.sprite_count == 0) {
        portrait_glyph(pane, x, y, snapshot, species);
        return x + 1;
    }
    /* One row of a tall outline would not look like the animal. */
    const struct sprite *sprite =
        &sprite_set.sprites[sprite_set.sprites[0].rows > 3 ? sprite_set.sprite_count - 1 : 0];
    const char *spine = sprite->cells[0][sprite->spine];
    int first = 0;
    while (first < sprite->columns - 1 && spine[first] == ' ') {
        first++;
    }
    return put_row(pane, x, y, snapshot, &sprite_set, spine + first, sprite->columns - first);
}

int portrait_large(struct pane pane, int x, int y, const struct snapshot *snapshot, int species)
{
    struct look grown = *snapshot->looks[species];
    grown.length = 1;
    struct sprite_set sprite_set;
    sprite_set_make(&sprite_set, &grown, ASPECT_SIDE, CLOSE_UP);
    if (sprite_set.sprite_count == 0) {
        portrait_glyph(pane, x, y, snapshot, species);
        return y + 1;
    }
    const struct sprite *sprite = &sprite_set.sprites[0];
    x = put_row(pane, x, y + sprite->spine, snapshot, &sprite_set, sprite_set.fin.cells[0][0],
                sprite_set.fin.columns);
    for (int row = 0; row < sprite->rows; row++) {
        put_row(pane, x, y + row, snapshot, &sprite_set, sprite->cells[0][row], sprite->columns);
    }
    return y + sprite->rows;
}
