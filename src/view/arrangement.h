/* The ways of putting a wall's views into a pane, and the choice among them. */
#pragma once

#include "view/camera.h"
#include "view/view.h"

/* Cells to a unit. */
struct scale {
    float columns;
    float rows;
};

struct arrangement {
    int counts[ASPECTS]; /* how many top views, and how many side views */
    bool beside;         /* the side view stands to the right of the top views, not under them */
    int width;           /* of one view, inside its border; 0 if there is no room */
    int height;          /* of the pane */

    struct scale whole; /* the largest at which all the tank is in sight */
    struct scale home;  /* the one that fills the pane, or that gives the close-up */
    float fit;
};

/* `size` is that of the tank, or of the tile that stands for it. */
struct arrangement arrangement_choose(int width, int height, vec3s size, int top_views,
                                      enum views views, float close_up);

/* The rows inside one view of each aspect, if they would like to show `wanted` rows. */
void arrangement_share_rows(const struct arrangement *arrangement, const float wanted[ASPECTS],
                            int rows[ASPECTS]);
