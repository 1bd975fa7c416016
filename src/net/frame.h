/* One tick of one tile, as it travels: eleven bytes for each animal, and one more for a shade.
 *
 * A frame holds only what moves. The guest has the looks and the scenery from the scene, and works
 * out tail beats, fins and startles for itself from each animal's id, effort and activity. */
#pragma once

#include "net/wire.h"
#include "sim/snapshot.h"

/* Those in the tile, and those near enough to reach into it. `tile` may be TILE_ALL. */
void frame_write(const struct snapshot *snapshot, int tile, struct text *body);

/* Fills in a snapshot that already has the scene's wall and species, and returns the tile. */
int frame_read(struct snapshot *snapshot, struct message *message);

/* How many of each species the whole world has. That seldom changes, so it travels apart. */
void census_write(const struct snapshot *snapshot, struct text *body);
void census_read(struct snapshot *snapshot, struct message *message);
