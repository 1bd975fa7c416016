/* Bringing the screen's state up to the sandbox's, so that drawing has only to read it. */
#pragma once

#include "ui/ui.h"

/* Takes the snapshots, and moves the animations on to the present tick. */
void ui_observe(struct ui *ui);

/* That, and the measures: the metrics, the inspector, the goal and the game. */
void ui_measure(struct ui *ui);

/* Those, and all that depends on the screen's size: the layout, the camera and scrolling. */
void ui_update(struct ui *ui, struct pane screen);

void ui_forget_measures(struct ui *ui);

/* Only the graph that is shown, for a command that needs it between two drawings. */
void ui_measure_graph(struct ui *ui);

/* A guest asks the host for what its inspector, its paint and its graph need. */
void ui_request_instruments(struct ui *ui);
