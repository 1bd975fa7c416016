/* The wall of a run, drawn inside the test's own process. */
#pragma once

#include "run/run.h"
#include "view/view.h"
#include "view/wall.h"

struct viewer {
    struct run *run;
    struct snapshot snapshot;
    struct animation *animation;
    struct camera camera;
    struct overlay overlay;
    bool wakes;
    bool lacks_color;
    struct wall_layout layout; /* of the last drawing */
    struct canvas canvas;
    struct text text;
};

/* `preset` and `changes` are as for start(). */
struct viewer viewer_open(const char *preset, const char *changes);
void viewer_close(struct viewer *viewer);

/* Runs on, and animates every tick. */
void viewer_watch(struct viewer *viewer, int ticks);

void viewer_paint(struct viewer *viewer, const char *paint);

/* Draws into a pane of any canvas. */
void viewer_draw_in(struct viewer *viewer, struct pane pane);

/* Draws the snapshot as it stands. The text lasts until the next drawing. */
const char *viewer_draw(struct viewer *viewer, int width, int height);

/* These read the last drawing. */
struct cell viewer_cell(const struct viewer *viewer, int column, int row);
int viewer_count(const struct viewer *viewer, const char *part);

/* Where a part first occurs; the test fails if it does not. */
struct spot viewer_find(const struct viewer *viewer, const char *part);
struct ink viewer_ink(const struct viewer *viewer, const char *part);
