/* Where the views go in a pane, and which part of the world each shows.
 *
 * The views fill the pane. Where its shape is not the tank's, the picture is stretched a little,
 * and beyond that the tank is cropped or one view is left out. */
#pragma once

#include "view/camera.h"
#include "view/view.h"

/* Each row of tiles has a top view of its own, up to this many. */
#define MOST_TOP_VIEWS 4

struct view_place {
    enum aspect aspect;
    struct spot corner; /* of its cells in the pane, inside its border */
    int width;
    int height;
    struct box box;
    int first_tile_row; /* a top view holds only these rows of tiles */
    int last_tile_row;
};

struct wall_layout {
    struct view_place places[MOST_TOP_VIEWS + 1]; /* the top views first */
    int count;                                    /* 0 if the pane is too small */
    vec3s center;
    vec3s shown;          /* how much of each side of the tank is in sight */
    bool unbounded[AXES]; /* the picture does not end at the glass */
    float scale;          /* columns to a unit */
    float zoom;
    float home_zoom; /* the zoom that fills the pane */

    /* How well the pane suits what the camera wants to show: from 0 to 1, and more for two views.
     */
    float fit;
};

/* The size includes the borders. */
struct wall_layout wall_layout_choose(int width, int height, const struct snapshot *snapshot,
                                      const struct camera *camera);

/* The size, with borders, of the whole tank with all its views, as large as would fit. */
struct spot wall_layout_whole(int width, int height, const struct snapshot *snapshot,
                              const struct camera *camera);

/* The cells that show the tank. */
int wall_layout_cells(const struct wall_layout *layout);

/* The view that has this cell of the pane, or NULL. */
const struct view_place *wall_layout_place_at(const struct wall_layout *layout, struct spot spot);

/* `wall` is the pane that was laid out. For a view that only measures, it may have no canvas. */
struct view wall_layout_view(const struct wall_layout *layout, const struct view_place *place,
                             struct pane wall, const struct snapshot *snapshot);
