/* Who is drawn how.
 *
 * Each animal first claims the one cell that it is in, and the largest or nearest keeps it. All
 * that follows is done once a cell, so a huge crowd costs little more than a small one. Then the
 * largest go first: each gets the largest of its pictures that has room, or else a single glyph. */
#include "view/crowd.h"

#include "base/memory.h"
#include "view/figure.h"
#include "view/light.h"

/* Animals this far outside a view may still reach into it. */
#define MARGIN_COLUMNS SPRITE_COLUMNS
#define MARGIN_ROWS SPRITE_ROWS

/* A body of this many cells is still known when another passes in front of it. */
#define GIANT 12

/* A startled body of more cells than this gets a "!". A whole school of them would be a blur. */
#define SMALL_FRY 3

struct seat {
    const struct animal_view *animal; /* the one that keeps this cell */
    int columns;                      /* the width of that one */
    bool painted;
};

struct crowd {
    const struct view *view;
    const struct overlay *overlay;
    struct costume *costumes;
    struct patch patch;
    struct seat *seats;
};

static struct seat *seat_at(const struct crowd *crowd, struct spot spot)
{
    const struct patch *patch = &crowd->patch;
    if (spot.column < patch->first.column || spot.column > patch->last.column ||
        spot.row < patch->first.row || spot.row > patch->last.row) {
        return NULL;
    }
    int width = patch->last.column - patch->first.column + 1;
    return &crowd->seats[(spot.row - patch->first.row) * width + spot.column - patch->first.column];
}

static bool outranks(const struct crowd *crowd, const struct seat *one, const struct seat *other)
{
    uint32_t inspected = crowd->overlay->inspected;
    if (one->animal->id == inspected || other->animal->id == inspected) {
        return one->animal->id == inspected;
    }
    if (one->columns != other->columns) {
        return one->columns > other->columns;
    }
    return view_nearness(crowd->view, one->animal->position) >
           view_nearness(crowd->view, other->animal->position);
}

static void claim_seats(struct crowd *crowd)
{
    const struct view *view = crowd->view;
    for (int i = 0; i < view->snapshot->animal_count; i++) {
        const struct animal_view *animal = &view->snapshot->animals[i];
        struct seat *seat = seat_at(crowd, view_spot_inside(view, animal->position));
        if (seat == NULL || !view_holds(view, animal->position)) {
            continue;
        }
        struct seat claim = {animal, .columns = costume_columns(&crowd->costumes[animal->species])};
        if (seat->animal == NULL || outranks(crowd, &claim, seat)) {
            *seat = claim;
        }
    }
}

static int compare_seats(const void *first, const void *second)
{
    const struct seat *a = first;
    const struct seat *b = second;
    if (a->columns != b->columns) {
        return b->columns - a->columns;
    }
    return (a->animal->id > b->animal->id) - (a->animal->id < b->animal->id);
}

static bool is_painted(const struct crowd *crowd, struct spot spot)
{
    const struct seat *seat = seat_at(crowd, spot);
    return seat != NULL && seat->painted;
}

/* A body may hide much smaller animals. It may not hide one of its own size, nor touch a body. */
static bool has_room(const struct crowd *crowd, const struct figure *figure, const struct seat *own)
{
    int peers = 0;
    int touches = 0;
    for (int i = 0; i < figure->count; i++) {
        struct spot spot = figure->strokes[i].spot;
        const struct seat *seat = seat_at(crowd, spot);
        peers += seat != NULL && seat->animal != NULL && seat->animal != own->animal &&
                 seat->columns * 3 > own->columns * 2;
        touches += is_painted(crowd, spot) ||
                   is_painted(crowd, (struct spot){spot.column - 1, spot.row}) ||
                   is_painted(crowd, (struct spot){spot.column + 1, spot.row});
    }
    if (figure->count >= GIANT) {
        return peers <= 1 && touches <= figure->count / 4;
    }
    return peers == 0 && touches == 0;
}

static bool is_seen(const struct overlay *overlay, uint32_t id)
{
    return overlay->seen_count > 0 && bsearch(&id, overlay->seen, (size_t)overlay->seen_count,
                                              sizeof id, snapshot_compare_ids) != NULL;
}

static struct ink ink_for(const struct crowd *crowd, const struct actor *actor, int hue)
{
    if (actor->animal->id == crowd->overlay->inspected) {
        return INK(HUE_PLAIN, EMPHASIS_REVERSE);
    }
    if (is_seen(crowd->overlay, actor->animal->id)) {
        return INK(hue, EMPHASIS_REVERSE);
    }
    /* A startled fish rolls, and its flank flashes. */
    return INK(hue, actor->pose.startle > 0 ? EMPHASIS_BOLD
                                            : light_on_animal(crowd->view, actor->animal));
}

static void open_jaws(struct figure *figure, const struct actor *actor)
{
    if (actor->animal->activity == ACTIVITY_BITING && figure->mouth != NULL) {
        figure->mouth->glyph = actor->pose.leftward ? '>' : '<';
        figure->mouth->hue = HUE_RED;
    }
}

/* What was painted earlier is in front. */
static void paint_stroke(struct crowd *crowd, const struct actor *actor, struct stroke stroke)
{
    struct seat *seat = seat_at(crowd, stroke.spot);
    if (seat != NULL && !seat->painted) {
        seat->painted = true;
        view_put(crowd->view, stroke.spot, stroke.glyph, ink_for(crowd, actor, stroke.hue));
    }
}

static void paint(struct crowd *crowd, const struct actor *actor, const struct figure *figure)
{
    for (int i = figure->count - 1; i >= 0; i--) {
        paint_stroke(crowd, actor, figure->strokes[i]);
    }
}

static void exclaim(struct crowd *crowd, const struct actor *actor, const struct figure *body)
{
    if (actor->pose.startle > 0 && body->mouth != NULL && body->count > SMALL_FRY) {
        struct spot spot = {body->mouth->spot.column, body->mouth->spot.row - 1};
        paint_stroke(crowd, actor, (struct stroke){spot, '!', actor->costume->look->color});
    }
}

/* A wall that follows the animals can lose some. They show as glyphs on its rim. */
static bool is_beyond(const struct view *view, vec3s position)
{
    struct spot spot = view_spot(view, position);
    struct spot inside = view_spot_inside(view, position);
    return abs(spot.column - inside.column) > 1 || abs(spot.row - inside.row) > 1;
}

static void draw_one(struct crowd *crowd, const struct seat *own)
{
    const struct view *view = crowd->view;
    const struct animal_view *animal = own->animal;
    const struct costume *costume = &crowd->costumes[animal->species];
    struct actor actor = {view, animal, costume, animation_pose(view->animation, animal),
                          animation_beat(view->snapshot, animal)};
    struct figure figure;
    bool plain = animal->activity >= ACTIVITY_PERCHED || is_beyond(view, animal->position);
    for (int i = 0; i < costume->sprite_count && !plain; i++) {
        figure_of_sprite(&figure, &actor, &costume->sprites[i]);
        if (has_room(crowd, &figure, own)) {
            struct figure fin;
            figure_of_fin(&fin, &actor, &figure);
            open_jaws(&figure, &actor);
            paint(crowd, &actor, &figure);
            paint(crowd, &actor, &fin);
            exclaim(crowd, &actor, &figure);
            return;
        }
    }
    figure_of_glyph(&figure, &actor);
    paint(crowd, &actor, &figure);
}

static struct patch patch_with_margin(const struct view *view)
{
    struct patch glass = view->glass;
    return (struct patch){{larger_int(glass.first.column, -MARGIN_COLUMNS),
                           larger_int(glass.first.row, -MARGIN_ROWS)},
                          {smaller_int(glass.last.column, view->pane.width + MARGIN_COLUMNS),
                           smaller_int(glass.last.row, view->pane.height + MARGIN_ROWS)}};
}

void crowd_draw(const struct view *view, const struct overlay *overlay)
{
    const struct snapshot *snapshot = view->snapshot;
    struct patch patch = patch_with_margin(view);
    int cells =
        (patch.last.column - patch.first.column + 1) * (patch.last.row - patch.first.row + 1);
    struct crowd crowd = {view, overlay, NEW(struct costume, snapshot->species_count), patch,
                          NEW(struct seat, cells)};
    for (int species = 0; species < snapshot->species_count; species++) {
        costume_make(&crowd.costumes[species], snapshot->looks[species], view->aspect,
                     view->columns_per_unit);
    }
    claim_seats(&crowd);

    struct seat *queue = NEW(struct seat, smaller_int(cells, snapshot->animal_count));
    int count = 0;
    for (int cell = 0; cell < cells; cell++) {
        if (crowd.seats[cell].animal != NULL) {
            queue[count++] = crowd.seats[cell];
        }
    }
    qsort(queue, (size_t)count, sizeof *queue, compare_seats);
    for (int i = 0; i < count; i++) {
        draw_one(&crowd, &queue[i]);
    }
    free(queue);
    free(crowd.seats);
    free(crowd.costumes);
}
