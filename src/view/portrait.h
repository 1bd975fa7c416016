/* A species by itself, for the legend and its information panel. */
#pragma once

#include "draw/canvas.h"
#include "sim/snapshot.h"

/* Draws, in one row, what a side view at this scale draws. Returns the column after it. */
int portrait_as_drawn(struct pane pane, int x, int y, const struct snapshot *snapshot, int species,
                      float scale);

/* Draws the species' largest picture. Returns the row after it. */
int portrait_large(struct pane pane, int x, int y, const struct snapshot *snapshot, int species);

/* Draws the glyph that stands for it in a crowd. */
void portrait_glyph(struct pane pane, int x, int y, const struct snapshot *snapshot, int species);
