/* What goes where on the screen. The tank comes first: the panels take the room that their content
 * needs, but never so much that the tank has less than TANK_SHARE of the cells. */
#pragma once

#include "sandbox/sandbox.h"
#include "ui/panels.h"
#include "view/wall_layout.h"

#define TANK_SHARE 0.45

/* A part that is not shown has an empty pane. */
struct screen_layout {
    struct pane top;
    struct pane banners;
    struct pane keys;
    struct pane join_line;
    struct pane over; /* what a message may cover: all but the join line */

    bool shows_world;
    struct pane middle; /* between the lines: for the world, the board or a menu */

    struct pane bench; /* all of the middle, or only the tank's place in a lesson */
    struct pane inner; /* for an inner window, which has its own line of keys */
    struct pane editor;
    struct pane tuner_line;
    struct pane driving_line; /* in the tuner's place, while the arrows steer */
    struct pane switches;
    struct pane overlay_line;
    struct pane panels[PANEL_KINDS];
    struct pane dividers[PANEL_KINDS]; /* the line at a panel's left, if it has a neighbor there */
    struct pane legend;                /* for what the wall's bottom border cannot hold */
    struct pane walls[SIDES];
};

/* It reads the snapshots' sizes, and changes nothing. */
struct screen_layout layout_screen(const struct ui *ui, struct pane screen);
