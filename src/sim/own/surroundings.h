/* What an own rule sees around one animal, found with the plain loops. The world has to be prepared
 * for sensing. */
#pragma once

#include "formula/value.h"
#include "sim/own/own_rule.h"
#include "sim/world.h"

/* One animal, looking as one of its rules does. */
struct onlooker {
    const struct world *world;
    struct worker *worker;
    int slot;
    const struct own_rule *own;
    const union setting_value *settings;
};

/* The nearest hunter, prey, food or rock. */
struct glimpse {
    bool seen;
    float distance;
    vec3s offset;
    vec3s direction;
    vec3s velocity;
    vec3s heading;
};

struct onlooker onlooker_at(const struct world *world, struct worker *worker, int slot, int rule);

/* Fills worker->slots with the neighbors that its sums go over, in no set order, and returns how
 * many. */
int onlooker_neighbors(const struct onlooker *onlooker);

struct glimpse onlooker_glimpse(const struct onlooker *onlooker, enum subject subject);

/* For a hunter or a prey that has been found already. `other` is -1 if there is none. */
struct glimpse onlooker_glimpse_of(const struct onlooker *onlooker, int other);

struct value glimpse_word(const struct glimpse *glimpse, enum word word);

/* The value of `random()` or `random_direction()`. `other` is -1 outside a sum. */
struct value onlooker_draw(const struct onlooker *onlooker, const struct node *node, int other);
