/* The colors of the paints, and the glyphs that stand in for them on a screen without color. */
#pragma once

#include "sim/snapshot.h"
#include "view/aspect.h"

struct swatch {
    int hue;    /* -1 where the paint does not apply: the animal keeps its own colors */
    char glyph; /* 0 where the animal's own glyph says it already */
};

struct swatch palette_of_animal(const struct snapshot *snapshot, const struct animal_view *animal,
                                int octant);

/* These three are for the legend. */
struct swatch palette_of_shade(enum paint_kind kind, int shade);
struct swatch palette_of_octant(int octant);
struct swatch palette_of_activity(enum activity activity);
