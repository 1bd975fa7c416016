/* What goes where on the screen. The wall gets what the lines and the panels leave, and panels that
 * nobody asked for appear only in room that the wall cannot use. */
#pragma once

#include "ui/ui.h"

enum { PANEL_PLACES = 2 };

/* A part that is not shown has an empty pane. */
struct screen_layout {
    struct pane top;
    struct pane banners;
    struct pane keys;
    struct pane join_line;
    struct pane over; /* what a message may cover: all but the join line */

    bool shows_world;
    struct pane middle; /* between the lines: for the world, the board or a menu */

    struct pane tuner_line;
    struct pane switches;
    struct pane lesson;
    struct pane panel_panes[PANEL_PLACES];
    enum panel panels[PANEL_PLACES];
    bool shows_graph;
    struct pane graph;
    struct pane overlay_line;
    struct pane headings[SIDES];
    struct pane walls[SIDES];
};

/* It reads the snapshots' sizes, and changes nothing. */
struct screen_layout layout_screen(const struct ui *ui, struct pane screen);
