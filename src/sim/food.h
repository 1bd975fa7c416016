/* Food grows at fixed sites and ripens again some time after it is eaten. Crumbs are dropped by
 * hand, and are gone once eaten. */
#pragma once

#include "sim/index/index.h"

#define CRUMB_LIMIT 1000

struct food {
    int count;
    int64_t *ripe_at; /* for each site, the tick from which it can be eaten */
    vec3s *crumbs;
    int crumb_count;

    /* Worked out from the seed. */
    vec3s *sites;
    struct index index;
    bool indexed;
};

struct world;
struct worker;

void food_copy(struct food *copy, const struct food *food);
void food_free(struct food *food);

/* Brings the sites in line with the world's settings. */
void food_settle(struct world *world);

/* Indexes the sites, which food_nearest needs. */
void food_index(struct world *world);

/* A morsel is one piece of food: a site's number, or the count of sites plus a crumb's number.
 * Returns the nearest morsel, or -1 if none is within the radius and the view (as in struct
 * sight). */
int food_nearest(const struct world *world, struct worker *worker, int slot, float radius,
                 float view);
vec3s food_position(const struct food *food, int morsel);
void food_take(struct world *world, int morsel);

/* False if there are too many crumbs already. */
bool food_drop(struct food *food, vec3s position);
