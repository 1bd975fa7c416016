/* The wall: a snapshot drawn as tiles, each with a top view (x, z) and a side view (x, y). */
#pragma once

#include "draw/canvas.h"
#include "sim/snapshot.h"
#include "view/animation.h"
#include "view/overlay.h"

enum views { VIEWS_BOTH, VIEWS_SIDE, VIEWS_TOP, VIEWS_COUNT };

/* Start it as {0}. */
struct camera {
    int tile;    /* the chosen one: a wall that does not fit scrolls to keep it in sight */
    bool marked; /* show which tile is the chosen one */
    bool zoomed; /* the chosen tile alone */
    enum views views;
};

/* Draws the wall as large as the pane allows, borders included, in the middle of the pane. */
void wall_draw(struct pane pane, const struct snapshot *snapshot, const struct animation *animation,
               const struct camera *camera, const struct overlay *overlay);

/* How the wall would fit a pane of this size. */
struct wall_fit {
    int width; /* the cells that it would use */
    int height;
    float scale; /* columns to a unit */
};

struct wall_fit wall_fit(int width, int height, const struct snapshot *snapshot,
                         const struct camera *camera);
