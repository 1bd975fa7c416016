/* The parts of the screen round the wall. */
#pragma once

#include "ui/sandbox.h"

#define PANEL_WIDTH 34

/* ---- status.c ---- */

void status_draw_top(struct pane pane, const struct sandbox *sandbox);

/* The metrics that the preset watches, from column x on, as far as they fit. */
void status_draw_metrics(struct pane pane, int x, struct run *run);

/* What the overlay shows, in a line. */
void status_draw_overlay(struct pane pane, const struct sandbox *sandbox);

/* The prompt, or else the keys that matter now. */
void status_draw_keys(struct pane pane, const struct sandbox *sandbox);

/* Pairs of a key and what it does, ending with NULL. The last pair is shown whatever else fits. */
void status_draw_key_list(struct pane pane, const char *const *pairs);

/* [#####-----], as wide as the pane. */
void status_draw_bar(struct pane pane, double share, struct ink ink);

/* ---- inspector.c ---- */

void inspector_draw(struct pane pane, const struct sandbox *sandbox);

/* Fills in the inspected animal's part of an overlay. The caller frees overlay->seen. */
void inspector_mark(struct overlay *overlay, struct world *world, uint32_t id);

/* ---- catalog.c ---- */

void catalog_draw(struct pane pane, const struct sandbox *sandbox);
