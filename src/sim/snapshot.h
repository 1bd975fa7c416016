/* A world as a viewer gets it: all that is needed to draw or export one tick, and no way to change
 * anything. The looks and the scenery are borrowed, and last until the world's setup changes. */
#pragma once

#include "base/activity.h"
#include "sim/bounds.h"
#include "sim/look.h"
#include "sim/terrain/seabed.h"

struct animal_view {
    uint32_t id;
    int species;
    enum activity activity;
    vec3s position;
    vec3s velocity;
    vec3s heading;
    float effort;  /* its speed as a share of its top speed */
    uint8_t shade; /* from 1, as snapshot.paint explains; 0 if the paint does not apply to it */
};

struct scenery {
    struct seabed seabed;
    const struct solid *solids;
    int solid_count;
    const struct flower *flowers;
    int flower_count;
    float refuge; /* the height of the weed bed */
    const struct terrain *terrain;
};

/* Start it as {0}. Each snapshot_take reuses its memory. */
struct snapshot {
    int64_t tick;
    double time;
    float dt;
    int season; /* -1 for none */
    vec3s size;
    vec3s origin; /* the low corner of what the wall shows: zero, unless it follows the animals */
    bool wraps;
    bool follows;
    struct wall_settings wall;
    struct paint_key paint; /* by species, until paint_snapshot has chosen another */
    struct scenery scenery;
    const struct look *looks[SPECIES_LIMIT];
    int populations[SPECIES_LIMIT];
    int species_count;
    struct animal_view *animals; /* in id order */
    int animal_count;
    vec3s *food;
    int food_count;
};

struct world;

void snapshot_take(struct snapshot *snapshot, struct world *world);
void snapshot_free(struct snapshot *snapshot);

/* For bsearch, among ids or among structs that begin with one. */
int snapshot_compare_ids(const void *first, const void *second);

/* NULL if no such animal is in it. */
const struct animal_view *snapshot_find(const struct snapshot *snapshot, uint32_t id);

static inline vec3s snapshot_middle(const struct snapshot *snapshot)
{
    return vector_add_scaled(snapshot->origin, snapshot->size, 0.5F);
}

/* A seabed or a weed bed. */
static inline bool snapshot_has_floor(const struct snapshot *snapshot)
{
    return snapshot->scenery.refuge > 0 || snapshot->scenery.seabed.mean_height > 0;
}

/* The point, moved by whole tanks to lie as near to `anchor` as it can if the edges wrap. */
vec3s snapshot_unwrap(const struct snapshot *snapshot, vec3s point, vec3s anchor);

/* The precomputed rock field at a point. Returns false if the world has no terrain. */
bool snapshot_field(const struct snapshot *snapshot, vec3s point, struct surface *surface);

/* ---- Tiles are numbered row by row from the top left, and named like spreadsheet cells ---- */

struct tile_name {
    char text[16];
};

/* A position beyond the wall belongs to the nearest tile, so every animal is in exactly one. */
int snapshot_tile_of(const struct snapshot *snapshot, vec3s position);
struct box snapshot_tile_box(const struct snapshot *snapshot, int tile);
struct tile_name tile_name(struct tiles tiles, int tile);

/* -1 if the wall has no such tile. */
int tile_find(struct tiles tiles, const char *name);
