/* The tank itself in words: its size, its edges, its tiles and what stands in it. */
#pragma once

#include "base/lines.h"
#include "sim/setup.h"
#include "sim/snapshot.h"

void describe_scenery(struct lines *lines, const struct snapshot *snapshot,
                      const struct setup *setup);

/* Who is in one tile. */
void describe_tile(struct lines *lines, const struct snapshot *snapshot, int tile);

/* How the animals divide among the shades, if color shows a quantity. */
void describe_paint(struct lines *lines, const struct snapshot *snapshot);
