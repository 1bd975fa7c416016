/* What an own rule sees around one animal, found with the plain loops. The world has to be prepared
 * for sensing. */
#pragma once

#include "formula/value.h"
#include "sim/own/own_rule.h"
#include "sim/world.h"

/* One animal, looking as one of its rules does. */
struct viewpoint {
    const struct world *world;
    struct worker *worker;
    int slot;
    const struct own_rule *own;
    const union setting_value *settings;
};

/* The nearest hunter, prey, food or rock. */
struct seen_thing {
    bool seen;
    float distance;
    vec3s offset;
    vec3s direction;
    vec3s velocity;
    vec3s heading;
};

struct viewpoint viewpoint_at(const struct world *world, struct worker *worker, int slot, int rule);

/* Fills worker->slots with the neighbors that its sums go over, in no set order, and returns how
 * many. */
int viewpoint_neighbors(const struct viewpoint *viewpoint);

struct seen_thing viewpoint_find_nearest(const struct viewpoint *viewpoint, enum subject subject);

/* For a hunter or a prey that has been found already. `other` is -1 if there is none. */
struct seen_thing viewpoint_see(const struct viewpoint *viewpoint, int other);

struct value thing_word(const struct seen_thing *thing, enum word word);

/* The value of `random()` or `random_direction()`. `other` is -1 outside a sum. */
struct value viewpoint_draw(const struct viewpoint *viewpoint, const struct node *node, int other);
