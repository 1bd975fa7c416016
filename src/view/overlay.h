/* Overlays that show how the model works: the rock field, the index, and what one animal sees and
 * where it steers. */
#pragma once

#include "view/view.h"

/* The pull of one rule on the inspected animal. */
struct pull_arrow {
    const char *label;
    vec3s force;
    struct ink ink;
    bool turns; /* it does most to turn the animal */
};

/* What is drawn over the animals. Start it as {0}. */
struct overlay {
    bool field;              /* the rock field's arrows */
    const struct box *boxes; /* the index's cells */
    int box_count;
    uint32_t marked;      /* an animal that gets the inspector's @, and nothing else of it */
    uint32_t inspected;   /* an id, or 0: it is marked in both views, and its trail is drawn */
    float range;          /* the radius of a ring round that animal */
    const uint32_t *seen; /* the sorted ids of the animals that it sees */
    int seen_count;
    struct pull_arrow arrows[RULE_LIMIT + 1];
    int arrow_count;
};

#define INSPECTED_GLYPH '@'
#define RANGE_GLYPH '.'
#define PATH_GLYPH '~'

/* The parts that lie under the animals, and those that lie over them. */
void overlay_draw_under(const struct view *view, const struct overlay *overlay);
void overlay_draw_over(const struct view *view, const struct overlay *overlay);
