/* The panels that can stand beside the tank or under it. */
#pragma once

#include "draw/canvas.h"

struct ui;

/* In the order in which they stand, from the left or from the top. */
enum panel {
    PANEL_NONE,
    PANEL_LESSON,
    PANEL_GAME,
    PANEL_STANDINGS,
    PANEL_INSPECTOR,
    PANEL_SPECIES,
    PANEL_GRAPH,
    PANEL_SETTINGS,
    PANEL_KINDS
};

/* The rows that a panel asks for at one width. */
struct panel_rows {
    int least;  /* with fewer it is of no use */
    int wanted; /* enough for all that it has to say */
    int most;   /* more would stay blank */
};

struct panel_kind {
    struct panel_rows (*rows)(const struct ui *ui, int width);
    void (*draw)(struct pane pane, const struct ui *ui);
    int weight; /* its share of a band's width, and how much a missing row matters */
};

extern const struct panel_kind panel_kinds[PANEL_KINDS];
