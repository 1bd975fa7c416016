/* The ground and all that stands on it. A terrain never changes once it is made, so copies of a
 * world share one. */
#pragma once

#include <stdatomic.h>

#include "sim/block.h"
#include "sim/setup.h"
#include "sim/terrain/field.h"
#include "sim/terrain/seabed.h"

/* The distance to rock where there is none. */
#define NO_ROCK 1e12F

/* The tank is cut into boxes, or buckets. Each lists the few solids that can be the nearest to a
 * point inside it. */
struct bucket {
    struct span candidates;
    bool clear; /* no solid reaches into it */
};

struct terrain {
    atomic_int users;
    struct terrain_settings settings;
    vec3s size;
    int64_t seed;

    struct seabed seabed;
    struct solid *solids; /* those placed by hand come first */
    int solid_count;
    int placed_count;
    struct flower *flowers;
    int flower_count;

    int bucket_counts[AXES];
    struct bucket *buckets;
    int *candidates;
    struct field field;
};

bool terrain_is_wanted(const struct setup *setup);

/* The terrain for this setup: `old` if that still fits, and NULL for open water. */
struct terrain *terrain_update(struct terrain *old, const struct setup *setup);
struct terrain *terrain_share(struct terrain *terrain);
void terrain_release(struct terrain *terrain);

/* The exact distance and direction to the ground, to the nearest solid, and to the nearer of the
 * two. */
struct surface terrain_ground(const struct terrain *terrain, vec3s point);
struct surface terrain_solid(const struct terrain *terrain, vec3s point);
struct surface terrain_surface(const struct terrain *terrain, vec3s point);

/* Whether the point is inside rock or under the ground. `terrain` may be NULL. */
bool terrain_blocks(const struct terrain *terrain, vec3s point);
