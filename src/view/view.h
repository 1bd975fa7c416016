/* One orthographic picture of a box of the world. */
#pragma once

#include "draw/canvas.h"
#include "sim/snapshot.h"
#include "view/animation.h"

/* A cell is this many times as tall as it is wide. */
#define CELL_SHAPE 2.0F

/* Screen coordinates are clamped to this, so that they fit in an int. */
#define FARTHEST_CELL 1e6F

struct spot {
    int column;
    int row;
};

/* Cells from `first` to `last`, both included. */
struct rectangle {
    struct spot first;
    struct spot last;
};

struct view {
    const struct snapshot *snapshot;
    const struct animation *animation;
    const float *ground; /* from ground_measure */
    struct pane pane;
    enum aspect aspect;
    struct box box;
    int first_tile_row; /* a top view holds only these rows of tiles */
    int last_tile_row;
    float columns_per_unit;
    float rows_per_unit;
    bool wraps[AXES];        /* what leaves the tank on one side is shown beside its other */
    struct rectangle glass;  /* the whole tank, which may reach far beyond the pane */
    struct rectangle limits; /* where animals may be drawn */
};

/* `unbounded` says along which axes the picture goes on past the glass. */
struct view view_make(struct pane pane, enum aspect aspect, const struct snapshot *snapshot,
                      struct box box, const bool unbounded[AXES]);
void view_hold_tile_rows(struct view *view, int first, int last);

/* Where a point is shown: moved by a whole tank, if the view reaches round the edge to it. */
vec3s view_unwrap(const struct view *view, vec3s point);

/* A place on the screen, in cells and parts of cells: x to the right, y downwards. */
static inline vec3s view_project(const struct view *view, vec3s point)
{
    vec3s offset = vector_subtract(point, view->box.low);
    float right = offset.x * view->columns_per_unit;
    float down = (float)view->pane.height - aspect_up(view->aspect, offset) * view->rows_per_unit;
    return vector(clamp(right, -FARTHEST_CELL, FARTHEST_CELL),
                  clamp(down, -FARTHEST_CELL, FARTHEST_CELL), 0);
}

/* A point exactly between two cells goes to the right or upper one, as it does between two
 * tiles. */
static inline struct spot spot_at(vec3s projected)
{
    return (struct spot){(int)floorf(projected.x), (int)ceilf(projected.y) - 1};
}

/* The cell that shows a point, and the cell inside the limits that is nearest to that. */
struct spot view_spot(const struct view *view, vec3s point);
struct spot view_spot_inside(const struct view *view, vec3s point);

/* The cells of the pane that a box covers. */
struct rectangle view_rectangle(const struct view *view, struct box box);

/* The middle of a cell, as far from the viewer as `level_with` is. */
vec3s view_point(const struct view *view, struct spot spot, vec3s level_with);

/* Whether a point, or some of a box, lies in the rows of tiles that a top view holds. */
bool view_holds(const struct view *view, vec3s point);
bool view_meets(const struct view *view, struct box box);

/* From 0 at the back, or at the bottom for a top view, to 1 right before the viewer. */
float view_nearness(const struct view *view, vec3s point);

/* A random number from 0 up to 1 that is always the same for one cell of the wall and one
 * `salt`. */
float view_noise(const struct view *view, struct spot spot, int salt);

static inline void view_put(const struct view *view, struct spot spot, char glyph, struct ink ink)
{
    pane_put(view->pane, spot.column, spot.row, glyph, ink);
}
