#include "view/wall_layout.h"

#include "view/arrangement.h"

/* In a pane with fewer rows, two views that are zoomed in would each be a slit. */
#define ROWS_TO_ZOOM_BOTH 26
#define ZOOMED_IN 1.5F

/* All that decides where the views are, and what they show. */
struct framing {
    const struct snapshot *snapshot;
    struct box bounds;
    vec3s size;
    struct arrangement arrangement;
    struct scale scale;
};

static enum views views_of(const struct camera *camera, const struct snapshot *snapshot)
{
    return camera->views != VIEWS_AUTO ? camera->views : (enum views)snapshot->wall.views;
}

static struct framing framing_of(int width, int height, const struct snapshot *snapshot,
                                 const struct camera *camera, enum views views)
{
    struct framing framing = {snapshot, .bounds = camera_bounds(camera, snapshot)};
    struct tiles tiles = camera->only_tile ? snapshot->wall.tiles : (struct tiles){1, 1};
    framing.size =
        glms_vec3_div(snapshot->size, vector((float)tiles.columns, (float)tiles.rows, 1));
    float close_up = camera_close_up(camera, snapshot);
    bool shows_all_rows = !camera->only_tile && camera->zoom <= 1 && close_up == 0;
    int rows = snapshot->wall.tiles.rows;
    framing.arrangement =
        arrangement_choose(width, height, framing.size,
                           shows_all_rows && rows <= MOST_TOP_VIEWS ? rows : 1, views, close_up);
    return framing;
}

/* Open water has no glass, so spare room shows more of it and nothing needs cropping. */
static struct scale home_scale(const struct framing *framing, const struct camera *camera)
{
    const struct arrangement *arrangement = &framing->arrangement;
    if (framing->snapshot->follows && camera_close_up(camera, framing->snapshot) == 0) {
        float columns = smaller(arrangement->whole.columns, arrangement->whole.rows * CELL_SHAPE);
        return (struct scale){columns, columns / CELL_SHAPE};
    }
    /* Tiles on neighboring screens have to join up, so one is not cropped where it meets another.
     */
    struct tiles tiles = framing->snapshot->wall.tiles;
    bool breaks_join = (tiles.columns > 1 && arrangement->home.columns * framing->size.x >
                                                 (float)arrangement->width + 0.5F) ||
                       (tiles.rows > 1 && arrangement->home.rows > arrangement->whole.rows);
    return camera->only_tile && camera->close_up == 0 && breaks_join ? arrangement->whole
                                                                     : arrangement->home;
}

/* The camera may pass the glass to keep an animal in the middle, and where there is no glass. */
static bool is_unbounded(const struct framing *framing, const struct camera *camera, int axis)
{
    return framing->size.raw[axis] > 0 && !camera->only_tile &&
           (framing->snapshot->follows ||
            (camera->following == FOLLOWING_ANIMAL && !camera->keeps_inside &&
             (camera->zoom > 1 || camera->close_up > 0)));
}

static bool goes_round(const struct framing *framing, const struct camera *camera, int axis)
{
    return framing->snapshot->wraps && !camera->only_tile && camera->offset.raw[axis] != 0 &&
           !(axis == 1 && snapshot_has_floor(framing->snapshot));
}

/* Sets one side of the box to what `cells` cells show. It begins at a whole cell of the tank, so
 * that scenery keeps its glyphs while the camera moves. */
static void frame_axis(struct box *box, const struct wall_layout *layout,
                       const struct framing *framing, int axis, int cells)
{
    float scale = axis == 0 ? framing->scale.columns : framing->scale.rows;
    float low = framing->bounds.low.raw[axis];
    float spare = framing->size.raw[axis] * scale - (float)cells;
    float first = floorf((layout->center.raw[axis] - low) * scale) - floorf((float)cells / 2);
    if (!layout->unbounded[axis] && spare < 1) {
        return;
    }
    first = layout->unbounded[axis] ? first : clamp(first, 0, spare);
    box->low.raw[axis] = low + first / scale;
    box->high.raw[axis] = low + (first + (float)cells) / scale;
}

static int tile_row_at(const struct snapshot *snapshot, float y)
{
    return snapshot_tile_of(snapshot, vector(0, y, 0)) / snapshot->wall.tiles.columns;
}

/* A top view that is alone holds the rows of tiles that the side view shows. */
static void choose_tile_rows(struct wall_layout *layout, const struct framing *framing)
{
    const struct snapshot *snapshot = framing->snapshot;
    const struct box *seen = &layout->places[layout->count - 1].box;
    float margin = (seen->high.y - seen->low.y) / 1000;
    int tops = framing->arrangement.counts[ASPECT_TOP];
    for (int i = 0; i < layout->count; i++) {
        struct view_place *place = &layout->places[i];
        bool has_own_row = tops > 1 && i < tops;
        place->first_tile_row = has_own_row ? i : tile_row_at(snapshot, seen->high.y - margin);
        place->last_tile_row = has_own_row ? i : tile_row_at(snapshot, seen->low.y + margin);
    }
}

static void add_places(struct wall_layout *layout, const struct framing *framing, int width,
                       const int rows[ASPECTS])
{
    const struct arrangement *arrangement = &framing->arrangement;
    struct spot corner = {1, 1};
    for (int aspect = 0; aspect < ASPECTS; aspect++) {
        for (int i = 0; i < arrangement->counts[aspect]; i++) {
            struct view_place *place = &layout->places[layout->count++];
            *place = (struct view_place){(enum aspect)aspect, corner, width, rows[aspect],
                                         .box = framing->bounds};
            frame_axis(&place->box, layout, framing, 0, width);
            frame_axis(&place->box, layout, framing, aspect_up_axis(place->aspect), place->height);
            corner.row += place->height + 1;
        }
        corner = arrangement->beside ? (struct spot){width + 2, 1} : corner;
    }
}

/* How many cells the views need along an axis to show all that there is. */
static float cells_wanted(const struct framing *framing, const struct camera *camera, int axis)
{
    float scale = axis == 0 ? framing->scale.columns : framing->scale.rows;
    return is_unbounded(framing, camera, axis) ? INFINITY : framing->size.raw[axis] * scale;
}

static void center_places(struct wall_layout *layout, int width, int height)
{
    struct spot end = {0, 0};
    for (const struct view_place *place = layout->places; place < layout->places + layout->count;
         place++) {
        end.column = larger_int(end.column, place->corner.column + place->width + 1);
        end.row = larger_int(end.row, place->corner.row + place->height + 1);
    }
    for (int i = 0; i < layout->count; i++) {
        layout->places[i].corner.column += (width - end.column) / 2;
        layout->places[i].corner.row += (height - end.row) / 2;
    }
}

/* The glass may have kept the views from going as far as the camera wanted. */
static void note_what_is_shown(struct wall_layout *layout, vec3s size)
{
    layout->shown = size;
    for (const struct view_place *place = layout->places; place < layout->places + layout->count;
         place++) {
        for (int axis = 0; axis < AXES; axis++) {
            if (axis != aspect_deep_axis(place->aspect)) {
                layout->shown.raw[axis] = place->box.high.raw[axis] - place->box.low.raw[axis];
                layout->center.raw[axis] = place->box.low.raw[axis] + layout->shown.raw[axis] / 2;
            }
        }
    }
}

static bool zooms_one_view(const struct wall_layout *layout, const struct framing *framing,
                           const struct camera *camera)
{
    return views_of(camera, framing->snapshot) == VIEWS_AUTO && !framing->arrangement.beside &&
           framing->arrangement.height < ROWS_TO_ZOOM_BOTH &&
           layout->zoom > ZOOMED_IN * layout->home_zoom;
}

struct wall_layout wall_layout_choose(int width, int height, const struct snapshot *snapshot,
                                      const struct camera *camera)
{
    struct framing framing =
        framing_of(width, height, snapshot, camera, views_of(camera, snapshot));
    const struct arrangement *arrangement = &framing.arrangement;
    struct wall_layout layout = {.center = camera_center(camera, snapshot),
                                 .shown = framing.size,
                                 .zoom = 1,
                                 .home_zoom = 1};
    if (arrangement->width == 0) {
        return layout;
    }
    struct scale whole = arrangement->whole;
    struct scale home = home_scale(&framing, camera);
    framing.scale = camera->zoom > 0
                        ? (struct scale){whole.columns * camera->zoom, whole.rows * camera->zoom}
                        : home;
    layout.scale = framing.scale.columns;
    layout.home_zoom = larger(smaller(home.columns / whole.columns, home.rows / whole.rows), 1);
    layout.zoom = camera->zoom > 0 ? camera->zoom : layout.home_zoom;
    layout.fit = arrangement->fit;
    if (zooms_one_view(&layout, &framing, camera)) {
        framing.arrangement = framing_of(width, height, snapshot, camera, VIEWS_SIDE).arrangement;
    }
    for (int axis = 0; axis < AXES; axis++) {
        layout.unbounded[axis] =
            is_unbounded(&framing, camera, axis) || goes_round(&framing, camera, axis);
    }
    int rows[ASPECTS];
    float wanted[ASPECTS] = {cells_wanted(&framing, camera, 2), cells_wanted(&framing, camera, 1)};
    arrangement_share_rows(arrangement, wanted, rows);
    float columns = clamp(roundf(cells_wanted(&framing, camera, 0)), 1, (float)arrangement->width);
    add_places(&layout, &framing, (int)columns, rows);
    center_places(&layout, width, height);
    choose_tile_rows(&layout, &framing);
    note_what_is_shown(&layout, framing.size);
    return layout;
}

struct spot wall_layout_whole(int width, int height, const struct snapshot *snapshot,
                              const struct camera *camera)
{
    struct camera whole = {
        .zoom = 1, .views = views_of(camera, snapshot), .only_tile = camera->only_tile};
    whole.views = whole.views == VIEWS_AUTO ? VIEWS_BOTH : whole.views;
    struct wall_layout layout = wall_layout_choose(width, height, snapshot, &whole);
    if (layout.count == 0) {
        return (struct spot){width, height};
    }
    struct spot margin = layout.places[0].corner;
    return (struct spot){width - 2 * (margin.column - 1), height - 2 * (margin.row - 1)};
}

int wall_layout_cells(const struct wall_layout *layout)
{
    int cells = 0;
    for (int i = 0; i < layout->count; i++) {
        cells += layout->places[i].width * layout->places[i].height;
    }
    return cells;
}

const struct view_place *wall_layout_place_at(const struct wall_layout *layout, struct spot spot)
{
    for (const struct view_place *place = layout->places; place < layout->places + layout->count;
         place++) {
        struct pane cells = {.width = place->width, .height = place->height};
        if (pane_holds(cells, spot.column - place->corner.column, spot.row - place->corner.row)) {
            return place;
        }
    }
    return NULL;
}

struct view wall_layout_view(const struct wall_layout *layout, const struct view_place *place,
                             struct pane wall, const struct snapshot *snapshot)
{
    struct pane pane =
        pane_part(wall, place->corner.column, place->corner.row, place->width, place->height);
    struct view view = view_make(pane, place->aspect, snapshot, place->box, layout->unbounded);
    view_hold_tile_rows(&view, place->first_tile_row, place->last_tile_row);
    return view;
}
