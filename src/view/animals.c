/* Chooses which animals are drawn, and with which picture.
 *
 * Each animal first claims the one cell that it is in, and the largest or nearest keeps it. The
 * rest is done once for each cell, so a huge school costs little more than a small one. Then, from
 * the largest down, each animal gets the largest of its pictures that has room, or else a single
 * glyph. Wakes come last, and only in cells that no animal has. */
#include "view/animals.h"

#include "base/memory.h"
#include "base/set.h"
#include "base/sort.h"
#include "view/figure.h"
#include "view/light.h"
#include "view/palette.h"

/* Animals this far outside a view may still reach into it. */
#define MARGIN_COLUMNS SPRITE_COLUMNS
#define MARGIN_ROWS SPRITE_ROWS

/* Perched animals are there to be counted. They outrank all others, and where several share a
 * cell, up to this many are drawn one above the other. */
#define PERCHED_RANK (2 * SPRITE_COLUMNS)
#define TALLEST_PILE 4

/* A body of this many cells may hide one animal of its own size. */
#define LARGE_BODY_CELLS 12

/* A startled body of more cells than this gets a "!". On a school of small fish the marks would be
 * clutter. */
#define SMALL_BODY_CELLS 3

/* This many heads in a row would read as a slab, and not as fish. */
#define SLAB_CELLS 4

struct cell_claim {
    const struct animal_view *animal; /* the animal that won this cell */
    int rank;                         /* mostly the width of that animal */
    struct spot spot;
    int wake_columns;          /* the width that it was drawn with; 0 if it can have no wake */
    struct posed_animal posed; /* once it is drawn */
};

/* Most cells hold no animal, so they are kept small. */
struct layer_cell {
    int claim; /* its place in the claims, plus 1; 0 for none */
    bool painted;
};

struct animal_layer {
    const struct view *view;
    const struct picture *picture;
    const struct overlay *overlay;
    struct sprite_set *sprite_sets;
    struct rectangle rectangle;
    struct layer_cell *cells;
    struct cell_claim *claims;
    int claim_count;
};

static struct layer_cell *cell_at(const struct animal_layer *layer, struct spot spot)
{
    const struct rectangle *rectangle = &layer->rectangle;
    if (spot.column < rectangle->first.column || spot.column > rectangle->last.column ||
        spot.row < rectangle->first.row || spot.row > rectangle->last.row) {
        return NULL;
    }
    int width = rectangle->last.column - rectangle->first.column + 1;
    return &layer->cells[(spot.row - rectangle->first.row) * width + spot.column -
                         rectangle->first.column];
}

/* NULL where no animal is. */
static struct cell_claim *claim_at(const struct animal_layer *layer, struct spot spot)
{
    const struct layer_cell *cell = cell_at(layer, spot);
    return cell != NULL && cell->claim > 0 ? &layer->claims[cell->claim - 1] : NULL;
}

static int octant_of(const struct cell_claim *claim)
{
    return claim->posed.pose.octants[claim->posed.view->aspect];
}

static bool outranks(const struct animal_layer *layer, const struct cell_claim *one,
                     const struct cell_claim *other)
{
    uint32_t inspected = layer->overlay->inspected;
    if (one->animal->id == inspected || other->animal->id == inspected) {
        return one->animal->id == inspected;
    }
    if (one->rank != other->rank) {
        return one->rank > other->rank;
    }
    return view_nearness(layer->view, one->animal->position) >
           view_nearness(layer->view, other->animal->position);
}

static void pile_up(const struct animal_layer *layer, struct cell_claim *claim)
{
    claim->rank = PERCHED_RANK;
    for (int height = 1; height < TALLEST_PILE && claim->spot.row > layer->view->limits.first.row;
         height++) {
        const struct cell_claim *below = claim_at(layer, claim->spot);
        claim->spot.row -= below != NULL && below->rank == PERCHED_RANK;
    }
}

/* Each claim is first written after the last, and stays there if its cell was free. */
static void claim_cells(struct animal_layer *layer)
{
    const struct view *view = layer->view;
    for (int i = 0; i < view->snapshot->animal_count; i++) {
        struct cell_claim *claim = &layer->claims[layer->claim_count];
        claim->animal = &view->snapshot->animals[i];
        claim->rank = sprite_set_columns(&layer->sprite_sets[claim->animal->species]);
        claim->spot = view_spot_inside(view, claim->animal->position);
        if (claim->animal->activity == ACTIVITY_PERCHED) {
            pile_up(layer, claim);
        }
        struct layer_cell *cell = cell_at(layer, claim->spot);
        if (cell == NULL || !view_holds(view, claim->animal->position)) {
            continue;
        }
        if (cell->claim == 0) {
            cell->claim = ++layer->claim_count;
        } else if (outranks(layer, claim, &layer->claims[cell->claim - 1])) {
            layer->claims[cell->claim - 1] = *claim;
        }
    }
}

static bool is_painted(const struct animal_layer *layer, struct spot spot)
{
    const struct layer_cell *cell = cell_at(layer, spot);
    return cell != NULL && cell->painted;
}

/* A body may cover much smaller animals. It may not cover one of about its own size, or touch a
 * body that is already drawn. */
static bool has_room(const struct animal_layer *layer, const struct figure *figure,
                     const struct cell_claim *own)
{
    int peers = 0;
    int touches = 0;
    for (int i = 0; i < figure->count; i++) {
        struct spot spot = figure->strokes[i].spot;
        const struct cell_claim *other = claim_at(layer, spot);
        peers += other != NULL && other != own && other->rank * 3 > own->rank * 2;
        touches += is_painted(layer, spot) ||
                   is_painted(layer, (struct spot){spot.column - 1, spot.row}) ||
                   is_painted(layer, (struct spot){spot.column + 1, spot.row});
    }
    return peers <= (figure->count >= LARGE_BODY_CELLS) && touches == 0;
}

static bool is_seen(const struct overlay *overlay, uint32_t id)
{
    return overlay->seen_count > 0 && bsearch(&id, overlay->seen, (size_t)overlay->seen_count,
                                              sizeof id, snapshot_compare_ids) != NULL;
}

static struct swatch swatch_of(const struct posed_animal *posed)
{
    return palette_of_animal(posed->view->snapshot, posed->animal,
                             posed->pose.octants[posed->view->aspect]);
}

/* While an animal is inspected, color is left to the pulls on it, and those that it sees stand
 * out. */
static struct ink ink_for(const struct animal_layer *layer, const struct posed_animal *posed,
                          int hue)
{
    const struct animal_view *animal = posed->animal;
    if (layer->overlay->inspected != 0) {
        bool stands_out =
            animal->id == layer->overlay->inspected || is_seen(layer->overlay, animal->id);
        return stands_out ? INK_PLAIN : INK(hue, EMPHASIS_DIM);
    }
    int painted = swatch_of(posed).hue;
    hue = painted >= 0 ? painted : hue;
    if (in_set(layer->picture->dimmed_species, animal->species)) {
        return INK(hue, EMPHASIS_DIM);
    }
    if (animal->activity == ACTIVITY_PERCHED) {
        return INK(hue, EMPHASIS_REVERSE);
    }
    /* A startled fish rolls, and its flank flashes. */
    return INK(hue, posed->pose.startle > 0 ? EMPHASIS_BOLD : light_on_animal(layer->view, animal));
}

/* Without color, the glyph in the middle of the body shows the paint. */
static void mark_paint(struct figure *figure, const struct posed_animal *posed)
{
    char glyph = swatch_of(posed).glyph;
    if (glyph != 0 && figure->count > 0) {
        figure->strokes[figure->count / 2].glyph = glyph;
    }
}

static void open_jaws(struct figure *figure, const struct posed_animal *posed)
{
    if (posed->animal->activity == ACTIVITY_BITING && figure->mouth != NULL) {
        figure->mouth->glyph = posed->pose.leftward ? '>' : '<';
        figure->mouth->hue = HUE_RED;
    }
}

/* A cell is painted only once, so what was painted earlier stays in front. */
static void paint_stroke(struct animal_layer *layer, const struct posed_animal *posed,
                         struct stroke stroke)
{
    struct layer_cell *cell = cell_at(layer, stroke.spot);
    if (cell != NULL && !cell->painted) {
        cell->painted = true;
        view_put(layer->view, stroke.spot, stroke.glyph, ink_for(layer, posed, stroke.hue));
    }
}

static void paint(struct animal_layer *layer, const struct posed_animal *posed,
                  const struct figure *figure)
{
    for (int i = figure->count - 1; i >= 0; i--) {
        paint_stroke(layer, posed, figure->strokes[i]);
    }
}

static void paint_startle_mark(struct animal_layer *layer, const struct posed_animal *posed,
                               const struct figure *body)
{
    if (posed->pose.startle > 0 && body->mouth != NULL && body->count > SMALL_BODY_CELLS) {
        struct spot spot = {body->mouth->spot.column, body->mouth->spot.row - 1};
        paint_stroke(layer, posed, (struct stroke){spot, '!', posed->sprite_set->look->color});
    }
}

/* When the wall follows the animals, some can be outside it. Those are drawn as single glyphs on
 * its edge. */
static bool is_beyond(const struct view *view, vec3s position)
{
    struct spot spot = view_spot(view, position);
    struct spot inside = view_spot_inside(view, position);
    return abs(spot.column - inside.column) > 1 || abs(spot.row - inside.row) > 1;
}

static struct posed_animal pose_of(const struct animal_layer *layer, const struct cell_claim *own)
{
    const struct view *view = layer->view;
    return (struct posed_animal){view,
                                 own->animal,
                                 &layer->sprite_sets[own->animal->species],
                                 animation_pose(view->animation, own->animal),
                                 animation_beat(view->snapshot, own->animal),
                                 own->spot};
}

/* False if no picture has room. A perched animal has its wings folded, and so takes the smallest.
 */
static bool choose_sprite(const struct animal_layer *layer, const struct cell_claim *own,
                          const struct posed_animal *posed, struct figure *figure)
{
    const struct sprite_set *sprite_set = posed->sprite_set;
    if (activity_is_dormant(own->animal->activity) ||
        is_beyond(layer->view, own->animal->position)) {
        return false;
    }
    /* A small sprite can only lie level, and among the inspector's arrows it is clutter. */
    bool is_small = own->rank <= SMALL_BODY_CELLS && sprite_set->look->body == BODY_STIFF &&
                    sprite_set->look->length > 0;
    bool is_upright =
        layer->picture->wakes && octant_is_upright(posed->pose.octants[layer->view->aspect]);
    if (is_small && (is_upright || layer->overlay->inspected != 0)) {
        return false;
    }
    int first = own->rank == PERCHED_RANK ? larger_int(sprite_set->sprite_count - 1, 0) : 0;
    for (int i = first; i < sprite_set->sprite_count; i++) {
        figure_of_sprite(figure, posed, &sprite_set->sprites[i]);
        if (has_room(layer, figure, own)) {
            return true;
        }
    }
    return false;
}

static void draw_one(struct animal_layer *layer, struct cell_claim *own)
{
    own->posed = pose_of(layer, own);
    const struct posed_animal *posed = &own->posed;
    struct figure figure;
    struct figure fin;
    bool is_hidden = is_painted(layer, own->spot);
    bool has_sprite = choose_sprite(layer, own, posed, &figure);
    if (!has_sprite) {
        figure_of_glyph(&figure, posed);
    }
    figure_of_fin(&fin, posed, &figure);
    if (!layer->picture->has_color) {
        mark_paint(&figure, posed);
    }
    open_jaws(&figure, posed);
    paint(layer, posed, &figure);
    paint(layer, posed, &fin);
    paint_startle_mark(layer, posed, &figure);
    bool is_stiff = posed->sprite_set->look->body == BODY_STIFF;
    own->wake_columns = !is_hidden && figure.count <= SMALL_BODY_CELLS && (is_stiff || !has_sprite)
                            ? figure.count
                            : 0;
}

/* How many single glyphs of its kind and heading lie next to it, one after another, to one side. */
static int count_alike(const struct animal_layer *layer, const struct cell_claim *own, int way)
{
    for (int count = 0;; count++) {
        const struct cell_claim *other =
            claim_at(layer, (struct spot){own->spot.column + way * (count + 1), own->spot.row});
        if (other == NULL || other->wake_columns != 1 || octant_of(other) != octant_of(own) ||
            other->animal->species != own->animal->species) {
            return count;
        }
    }
}

/* In a slab every second animal stands for the body of the one ahead, so <<<< becomes <-<-. */
static bool is_body_in_slab(const struct animal_layer *layer, const struct cell_claim *own)
{
    int way = octant_of(own) == 0 ? 1 : -1;
    bool shows_glyph =
        layer->picture->has_color || !paint_has_shades(layer->view->snapshot->paint.kind);
    if (own->wake_columns != 1 || octant_of(own) % (OCTANTS / 2) != 0 || !shows_glyph) {
        return false;
    }
    int ahead = count_alike(layer, own, way);
    return ahead % 2 == 1 && ahead + 1 + count_alike(layer, own, -way) >= SLAB_CELLS;
}

static void draw_wake(struct animal_layer *layer, const struct cell_claim *own)
{
    struct stroke wake;
    if (own->wake_columns == 0 || !figure_wake(&wake, &own->posed, own->wake_columns)) {
        return;
    }
    struct ink ink = ink_for(layer, &own->posed, wake.hue);
    if (is_body_in_slab(layer, own)) {
        view_put(layer->view, own->spot, wake.glyph, ink);
    }
    struct layer_cell *cell = cell_at(layer, wake.spot);
    if (cell != NULL && !cell->painted) {
        cell->painted = true;
        view_put(layer->view, wake.spot, wake.glyph, INK(ink.hue, EMPHASIS_DIM));
    }
}

/* The places of the claims, by falling rank and then by id. The caller frees the list. */
static int *order_of_drawing(const struct animal_layer *layer)
{
    int count = layer->claim_count;
    int *order = NEW(int, 2 * count);
    uint32_t *keys = NEW(uint32_t, count);
    for (int i = 0; i < count; i++) {
        order[i] = i;
        keys[i] = layer->claims[i].animal->id;
    }
    sort_by_keys(order, count, keys, order + count);
    for (int i = 0; i < count; i++) {
        keys[i] = (uint32_t)(PERCHED_RANK - layer->claims[i].rank);
    }
    sort_by_keys(order, count, keys, order + count);
    free(keys);
    return order;
}

static struct rectangle rectangle_with_margin(const struct view *view)
{
    struct rectangle limits = view->limits;
    return (struct rectangle){{larger_int(limits.first.column, -MARGIN_COLUMNS),
                               larger_int(limits.first.row, -MARGIN_ROWS)},
                              {smaller_int(limits.last.column, view->pane.width + MARGIN_COLUMNS),
                               smaller_int(limits.last.row, view->pane.height + MARGIN_ROWS)}};
}

void animals_draw(const struct view *view, const struct picture *picture)
{
    const struct snapshot *snapshot = view->snapshot;
    struct rectangle rectangle = rectangle_with_margin(view);
    int cell_count = larger_int(rectangle.last.column - rectangle.first.column + 1, 0) *
                     larger_int(rectangle.last.row - rectangle.first.row + 1, 0);
    int most_claims = smaller_int(cell_count, snapshot->animal_count);
    struct animal_layer layer = {view,
                                 picture,
                                 &picture->overlay,
                                 NEW(struct sprite_set, snapshot->species_count),
                                 rectangle,
                                 .cells = NEW(struct layer_cell, cell_count),
                                 .claims = NEW(struct cell_claim, most_claims + 1)};
    for (int species = 0; species < snapshot->species_count; species++) {
        sprite_set_make(&layer.sprite_sets[species], snapshot->looks[species], view->aspect,
                        view->columns_per_unit);
    }
    claim_cells(&layer);

    int *order = order_of_drawing(&layer);
    for (int i = 0; i < layer.claim_count; i++) {
        draw_one(&layer, &layer.claims[order[i]]);
    }
    bool has_wakes = picture->wakes && picture->overlay.inspected == 0;
    for (int i = 0; has_wakes && i < layer.claim_count; i++) {
        draw_wake(&layer, &layer.claims[order[i]]);
    }
    free(order);
    free(layer.claims);
    free(layer.cells);
    free(layer.sprite_sets);
}
