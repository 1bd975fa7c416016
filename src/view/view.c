#include "view/view.h"

#include "base/random.h"

/* Far from the origin a float has so few digits left that a close view could have no size. */
#define SHORTEST_SIDE 1e-6F

static struct rectangle cells_of(const struct view *view, struct box box)
{
    vec3s low = view_project(view, box.low);
    vec3s high = view_project(view, box.high);
    return (struct rectangle){{(int)lroundf(low.x), (int)lroundf(high.y)},
                              {(int)lroundf(high.x) - 1, (int)lroundf(low.y) - 1}};
}

struct view view_make(struct pane pane, enum aspect aspect, const struct snapshot *snapshot,
                      struct box box, const bool unbounded[AXES])
{
    struct view view = {.snapshot = snapshot, .pane = pane, .aspect = aspect, .box = box};
    vec3s sides = vector_subtract(box.high, box.low);
    view.columns_per_unit = (float)pane.width / larger(sides.x, SHORTEST_SIDE);
    view.rows_per_unit = (float)pane.height / larger(aspect_up(aspect, sides), SHORTEST_SIDE);
    struct box tank = {snapshot->origin, vector_add(snapshot->origin, snapshot->size)};
    struct box limits = tank;
    for (int axis = 0; axis < AXES; axis++) {
        view.wraps[axis] = snapshot->wraps && unbounded[axis] && axis != aspect_deep_axis(aspect);
        if (unbounded[axis] && (snapshot->wraps || snapshot->follows)) {
            float middle = box.low.raw[axis] + sides.raw[axis] / 2;
            float reach = larger(sides.raw[axis], snapshot->size.raw[axis]) / 2;
            limits.low.raw[axis] = middle - reach;
            limits.high.raw[axis] = middle + reach;
        }
    }
    view.glass = cells_of(&view, tank);
    view.limits = cells_of(&view, limits);
    return view;
}

void view_hold_tile_rows(struct view *view, int first, int last)
{
    int columns = view->snapshot->wall.tiles.columns;
    view->first_tile_row = first;
    view->last_tile_row = last;
    if (view->aspect == ASPECT_TOP) {
        view->box.high.y = snapshot_tile_box(view->snapshot, first * columns).high.y;
        view->box.low.y = snapshot_tile_box(view->snapshot, last * columns).low.y;
    }
}

static vec3s unwrap_towards(const struct view *view, vec3s point, vec3s anchor)
{
    if (!view->snapshot->wraps) {
        return point;
    }
    vec3s moved = snapshot_unwrap(view->snapshot, point, anchor);
    for (int axis = 0; axis < AXES; axis++) {
        point.raw[axis] = view->wraps[axis] ? moved.raw[axis] : point.raw[axis];
    }
    return point;
}

vec3s view_unwrap(const struct view *view, vec3s point)
{
    return unwrap_towards(view, point, vector_between(view->box.low, view->box.high, 0.5F));
}

struct spot view_spot(const struct view *view, vec3s point)
{
    return spot_at(view_project(view, view_unwrap(view, point)));
}

struct spot view_spot_inside(const struct view *view, vec3s point)
{
    struct spot spot = view_spot(view, point);
    return (struct spot){
        clamp_int(spot.column, view->limits.first.column, view->limits.last.column),
        clamp_int(spot.row, view->limits.first.row, view->limits.last.row)};
}

struct rectangle view_rectangle(const struct view *view, struct box box)
{
    vec3s middle = vector_between(box.low, box.high, 0.5F);
    vec3s shift = vector_subtract(view_unwrap(view, middle), middle);
    struct spot low = spot_at(view_project(view, vector_add(box.low, shift)));
    struct spot high = spot_at(view_project(view, vector_add(box.high, shift)));
    return (struct rectangle){{larger_int(low.column, 0), larger_int(high.row, 0)},
                              {smaller_int(high.column, view->pane.width - 1),
                               smaller_int(low.row, view->pane.height - 1)}};
}

vec3s view_point(const struct view *view, struct spot spot, vec3s level_with)
{
    int axis = aspect_up_axis(view->aspect);
    float up = ((float)(view->pane.height - spot.row) - 0.5F) / view->rows_per_unit;
    level_with.x = view->box.low.x + ((float)spot.column + 0.5F) / view->columns_per_unit;
    level_with.raw[axis] = view->box.low.raw[axis] + up;
    return unwrap_towards(view, level_with, vector_scale(view->snapshot->size, 0.5F));
}

bool view_holds(const struct view *view, vec3s point)
{
    struct tiles wall = view->snapshot->wall.tiles;
    if (view->aspect == ASPECT_SIDE || wall.rows == 1) {
        return true;
    }
    int row = snapshot_tile_of(view->snapshot, point) / wall.columns;
    return row >= view->first_tile_row && row <= view->last_tile_row;
}

bool view_meets(const struct view *view, struct box box)
{
    return view->aspect == ASPECT_SIDE ||
           (box.high.y > view->box.low.y && box.low.y < view->box.high.y);
}

float view_nearness(const struct view *view, vec3s point)
{
    const struct box *box = &view->box;
    if (view->aspect == ASPECT_TOP) {
        return (point.y - box->low.y) / larger(box->high.y - box->low.y, TINY);
    }
    return box->high.z > box->low.z ? (box->high.z - point.z) / (box->high.z - box->low.z) : 1;
}

float view_noise(const struct view *view, struct spot spot, int salt)
{
    uint64_t hash = hash_mix((uint64_t)salt, 0);
    hash = hash_mix(hash, (uint64_t)(spot.column - view->glass.first.column));
    return dice_fraction(&(struct dice){hash + (uint64_t)(spot.row - view->glass.first.row)});
}
