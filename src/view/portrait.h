/* A species by itself, for the legend and its information panel. */
#pragma once

#include "draw/canvas.h"
#include "sim/snapshot.h"

/* Draws the species' small, one-row picture. Returns the column after it. */
int portrait_small(struct pane pane, int x, int y, const struct snapshot *snapshot, int species);

/* Draws the glyphs, heading right and left, that stand for the species where no picture has
 * room. */
void portrait_glyphs(struct pane pane, int x, int y, const struct snapshot *snapshot, int species);

/* Draws the species' largest picture. Returns the row after it. */
int portrait_large(struct pane pane, int x, int y, const struct snapshot *snapshot, int species);

/* "day", "dusk", "night" or "dawn"; NULL in a world without nights. */
const char *time_of_day(const struct snapshot *snapshot);

/* The glyph that points along a direction on screen: right, up. */
char heading_glyph(float right, float up);
