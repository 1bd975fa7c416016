/* All that goes into one picture of the wall. */
#pragma once

#include "view/camera.h"
#include "view/overlay.h"

struct picture {
    const struct snapshot *snapshot;
    const struct animation *animation;
    const struct camera *camera;
    struct overlay overlay;
    uint64_t dimmed_species; /* a set: they stand back, so that another can be followed by eye */
    bool wakes;
    bool has_color; /* without it, glyphs have to show the paint */
};
