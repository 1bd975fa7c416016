#include "view/view.h"

#include "base/random.h"

/* Screen coordinates are clamped to this, so that they fit in an int. */
#define FARTHEST_CELL 1e6F

struct view view_make(struct pane pane, enum aspect aspect, const struct snapshot *snapshot,
                      int first_tile, int last_tile)
{
    struct box first = snapshot_tile_box(snapshot, first_tile);
    struct box last = snapshot_tile_box(snapshot, last_tile);
    struct view view = {.snapshot = snapshot, .pane = pane, .aspect = aspect};
    view.box =
        (struct box){glms_vec3_minv(first.low, last.low), glms_vec3_maxv(first.high, last.high)};

    struct tiles wall = snapshot->wall.tiles;
    struct spot corner = {first_tile % wall.columns, first_tile / wall.columns};
    int width = pane.width / (last_tile % wall.columns - corner.column + 1);
    int height = pane.height / (last_tile / wall.columns - corner.row + 1);
    int rows = aspect == ASPECT_TOP ? 1 : wall.rows;
    view.tile_row = corner.row;
    view.columns_per_unit = (float)(width * wall.columns) / snapshot->size.x;
    view.rows_per_unit = (float)(height * rows) / aspect_up(aspect, snapshot->size);
    view.glass.first.column = -corner.column * width;
    view.glass.first.row = aspect == ASPECT_TOP ? 0 : -corner.row * height;
    view.glass.last.column = view.glass.first.column + wall.columns * width - 1;
    view.glass.last.row = view.glass.first.row + rows * height - 1;
    return view;
}

vec3s view_project(const struct view *view, vec3s point)
{
    vec3s offset = vector_subtract(point, view->box.low);
    float right = offset.x * view->columns_per_unit;
    float down = (float)view->pane.height - aspect_up(view->aspect, offset) * view->rows_per_unit;
    return vector(clamp(right, -FARTHEST_CELL, FARTHEST_CELL),
                  clamp(down, -FARTHEST_CELL, FARTHEST_CELL), 0);
}

/* A point exactly between two cells goes to the right or upper one, as it does between two
 * tiles. */
struct spot spot_at(vec3s projected)
{
    return (struct spot){(int)floorf(projected.x), (int)ceilf(projected.y) - 1};
}

struct spot view_spot(const struct view *view, vec3s point)
{
    return spot_at(view_project(view, point));
}

struct spot view_spot_inside(const struct view *view, vec3s point)
{
    struct spot spot = view_spot(view, point);
    return (struct spot){clamp_int(spot.column, view->glass.first.column, view->glass.last.column),
                         clamp_int(spot.row, view->glass.first.row, view->glass.last.row)};
}

struct rectangle view_rectangle(const struct view *view, struct box box)
{
    struct spot low = view_spot(view, box.low);
    struct spot high = view_spot(view, box.high);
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
    return level_with;
}

bool view_holds(const struct view *view, vec3s point)
{
    struct tiles wall = view->snapshot->wall.tiles;
    return view->aspect == ASPECT_SIDE || wall.rows == 1 ||
           snapshot_tile_of(view->snapshot, point) / wall.columns == view->tile_row;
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
