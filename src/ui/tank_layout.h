/* The tank's part of the screen: one wall, or a wall for each twin. */
#pragma once

#include "ui/ui.h"

struct tank_layout {
    struct pane walls[SIDES];
    int cells; /* that show the tank */
    float fit; /* as in struct wall_layout */
};

/* It takes no notice of the zoom, so that zooming moves no panel. */
struct tank_layout tank_layout(const struct ui *ui, struct pane pane);

/* The camera for a wall in this pane. Twins that are short of room show one view each. */
struct camera tank_camera(const struct ui *ui, struct pane wall);
