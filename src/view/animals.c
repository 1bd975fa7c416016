/* Chooses which animals are drawn, and with which picture.
 *
 * Each animal first claims the one cell that it is in, and the largest or nearest keeps it. The
 * rest is done once for each cell, so a huge school costs little more than a small one. Then, from
 * the largest down, each animal gets the largest of its pictures that has room, or else a single
 * glyph. */
#include "view/animals.h"

#include "base/memory.h"
#include "view/figure.h"
#include "view/light.h"

/* Animals this far outside a view may still reach into it. */
#define MARGIN_COLUMNS SPRITE_COLUMNS
#define MARGIN_ROWS SPRITE_ROWS

/* A body of this many cells is still recognizable when another overlaps it. */
#define LARGE_BODY_CELLS 12

/* A startled body of more cells than this gets a "!". On a school of small fish the marks would be
 * clutter. */
#define SMALL_BODY_CELLS 3

struct cell_claim {
    const struct animal_view *animal; /* the animal that won this cell */
    int columns;                      /* the width of that animal */
    bool painted;
};

struct animal_layer {
    const struct view *view;
    const struct overlay *overlay;
    struct sprite_set *sprite_sets;
    struct rectangle rectangle;
    struct cell_claim *cells;
};

static struct cell_claim *cell_at(const struct animal_layer *layer, struct spot spot)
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

static bool outranks(const struct animal_layer *layer, const struct cell_claim *one,
                     const struct cell_claim *other)
{
    uint32_t inspected = layer->overlay->inspected;
    if (one->animal->id == inspected || other->animal->id == inspected) {
        return one->animal->id == inspected;
    }
    if (one->columns != other->columns) {
        return one->columns > other->columns;
    }
    return view_nearness(layer->view, one->animal->position) >
           view_nearness(layer->view, other->animal->position);
}

static void claim_cells(struct animal_layer *layer)
{
    const struct view *view = layer->view;
    for (int i = 0; i < view->snapshot->animal_count; i++) {
        const struct animal_view *animal = &view->snapshot->animals[i];
        struct cell_claim *cell = cell_at(layer, view_spot_inside(view, animal->position));
        if (cell == NULL || !view_holds(view, animal->position)) {
            continue;
        }
        struct cell_claim claim = {
            animal, .columns = sprite_set_columns(&layer->sprite_sets[animal->species])};
        if (cell->animal == NULL || outranks(layer, &claim, cell)) {
            *cell = claim;
        }
    }
}

static int compare_claims(const void *first, const void *second)
{
    const struct cell_claim *a = first;
    const struct cell_claim *b = second;
    if (a->columns != b->columns) {
        return b->columns - a->columns;
    }
    return (a->animal->id > b->animal->id) - (a->animal->id < b->animal->id);
}

static bool is_painted(const struct animal_layer *layer, struct spot spot)
{
    const struct cell_claim *cell = cell_at(layer, spot);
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
        const struct cell_claim *cell = cell_at(layer, spot);
        peers += cell != NULL && cell->animal != NULL && cell->animal != own->animal &&
                 cell->columns * 3 > own->columns * 2;
        touches += is_painted(layer, spot) ||
                   is_painted(layer, (struct spot){spot.column - 1, spot.row}) ||
                   is_painted(layer, (struct spot){spot.column + 1, spot.row});
    }
    if (figure->count >= LARGE_BODY_CELLS) {
        return peers <= 1 && touches <= figure->count / 4;
    }
    return peers == 0 && touches == 0;
}

static bool is_seen(const struct overlay *overlay, uint32_t id)
{
    return overlay->seen_count > 0 && bsearch(&id, overlay->seen, (size_t)overlay->seen_count,
                                              sizeof id, snapshot_compare_ids) != NULL;
}

static struct ink ink_for(const struct animal_layer *layer, const struct posed_animal *posed,
                          int hue)
{
    if (posed->animal->id == layer->overlay->inspected) {
        return INK(HUE_PLAIN, EMPHASIS_REVERSE);
    }
    if (is_seen(layer->overlay, posed->animal->id)) {
        return INK(hue, EMPHASIS_REVERSE);
    }
    /* A startled fish rolls, and its flank flashes. */
    return INK(hue, posed->pose.startle > 0 ? EMPHASIS_BOLD
                                            : light_on_animal(layer->view, posed->animal));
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
    struct cell_claim *cell = cell_at(layer, stroke.spot);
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

static void draw_one(struct animal_layer *layer, const struct cell_claim *own)
{
    const struct view *view = layer->view;
    const struct animal_view *animal = own->animal;
    const struct sprite_set *sprite_set = &layer->sprite_sets[animal->species];
    struct posed_animal posed = {view, animal, sprite_set, animation_pose(view->animation, animal),
                                 animation_beat(view->snapshot, animal)};
    struct figure figure;
    bool plain = animal->activity >= ACTIVITY_PERCHED || is_beyond(view, animal->position);
    for (int i = 0; i < sprite_set->sprite_count && !plain; i++) {
        figure_of_sprite(&figure, &posed, &sprite_set->sprites[i]);
        if (has_room(layer, &figure, own)) {
            struct figure fin;
            figure_of_fin(&fin, &posed, &figure);
            open_jaws(&figure, &posed);
            paint(layer, &posed, &figure);
            paint(layer, &posed, &fin);
            paint_startle_mark(layer, &posed, &figure);
            return;
        }
    }
    figure_of_glyph(&figure, &posed);
    paint(layer, &posed, &figure);
}

static struct rectangle rectangle_with_margin(const struct view *view)
{
    struct rectangle glass = view->glass;
    return (struct rectangle){{larger_int(glass.first.column, -MARGIN_COLUMNS),
                               larger_int(glass.first.row, -MARGIN_ROWS)},
                              {smaller_int(glass.last.column, view->pane.width + MARGIN_COLUMNS),
                               smaller_int(glass.last.row, view->pane.height + MARGIN_ROWS)}};
}

void animals_draw(const struct view *view, const struct overlay *overlay)
{
    const struct snapshot *snapshot = view->snapshot;
    struct rectangle rectangle = rectangle_with_margin(view);
    int cell_count = (rectangle.last.column - rectangle.first.column + 1) *
                     (rectangle.last.row - rectangle.first.row + 1);
    struct animal_layer layer = {view, overlay, NEW(struct sprite_set, snapshot->species_count),
                                 rectangle, NEW(struct cell_claim, cell_count)};
    for (int species = 0; species < snapshot->species_count; species++) {
        sprite_set_make(&layer.sprite_sets[species], snapshot->looks[species], view->aspect,
                        view->columns_per_unit);
    }
    claim_cells(&layer);

    struct cell_claim *queue =
        NEW(struct cell_claim, smaller_int(cell_count, snapshot->animal_count));
    int count = 0;
    for (int i = 0; i < cell_count; i++) {
        if (layer.cells[i].animal != NULL) {
            queue[count++] = layer.cells[i];
        }
    }
    qsort(queue, (size_t)count, sizeof *queue, compare_claims);
    for (int i = 0; i < count; i++) {
        draw_one(&layer, &queue[i]);
    }
    free(queue);
    free(layer.cells);
    free(layer.sprite_sets);
}
