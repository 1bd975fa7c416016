/* How many tiles a pane shows, how large they are, and where each of their views goes. */
#pragma once

#include "view/view.h"
#include "view/wall.h"

struct wall_layout {
    struct tiles shown; /* no columns if the pane is too small for anything */
    int first_column;
    int first_row;
    int view_width;            /* inside the borders */
    int view_heights[ASPECTS]; /* 0 for a view that is left out */
    bool beside;               /* the side views stand to the right of the top views */
    int map_rows;              /* 0 for no map; the first lies on the bottom border */
    int width;                 /* of everything, with the borders and the map */
    int height;
    float scale; /* columns to a unit */
};

struct wall_layout wall_layout_choose(int width, int height, const struct snapshot *snapshot,
                                      const struct camera *camera);

/* One view with its border, within the wall's pane. Columns and rows count the tiles shown. */
struct pane wall_layout_frame(const struct wall_layout *layout, struct pane wall,
                              enum aspect aspect, int column, int row);
