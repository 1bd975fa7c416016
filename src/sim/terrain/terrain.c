#include "sim/terrain/terrain.h"

#include <string.h>

#include "base/memory.h"
#include "sim/terrain/scenery.h"

#define MOST_BUCKETS 4096

bool terrain_is_wanted(const struct setup *setup)
{
    const struct terrain_settings *wanted = &setup->world.terrain;
    int things = wanted->rocks + wanted->arches + wanted->corals + wanted->kelp + wanted->bushes +
                 wanted->flowers + setup->rock_count;
    return wanted->seabed > 0 || things > 0;
}

static bool same_bytes(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

static bool still_fits(const struct terrain *terrain, const struct setup *setup)
{
    bool fits = same_bytes(&terrain->settings, &setup->world.terrain, sizeof terrain->settings) &&
                terrain->placed_count == setup->rock_count;
    for (int i = 0; fits && i < setup->rock_count; i++) {
        fits = same_bytes(&terrain->solids[i], &setup->rocks[i].solid, sizeof(struct solid));
    }
    return fits;
}

static vec3s bucket_sides(const struct terrain *terrain)
{
    const int *counts = terrain->bucket_counts;
    return glms_vec3_div(terrain->size,
                         vector((float)counts[0], (float)counts[1], (float)counts[2]));
}

static int count_buckets(struct terrain *terrain)
{
    int count = 1;
    for (int axis = 0; axis < AXES; axis++) {
        terrain->bucket_counts[axis] = 1;
    }
    for (; count < smaller_int(MOST_BUCKETS, terrain->solid_count * 32); count *= 2) {
        vec3s sides = bucket_sides(terrain);
        int longest = sides.x >= larger(sides.y, sides.z) ? 0 : 1 + (sides.z > sides.y);
        terrain->bucket_counts[longest] *= 2;
    }
    return count;
}

/* Moving within a bucket changes a distance by at most the bucket's radius. So a solid that is two
 * radii farther from the middle than the nearest one is never the nearest. */
static struct bucket fill_bucket(struct terrain *terrain, vec3s middle, float *distances, int first)
{
    float radius = vector_length(bucket_sides(terrain)) * 0.501F;
    float nearest = NO_ROCK;
    for (int i = 0; i < terrain->solid_count; i++) {
        distances[i] = shape_surface(&terrain->solids[i].shape, middle).distance;
        nearest = smaller(nearest, distances[i]);
    }
    int end = first;
    for (int i = 0; i < terrain->solid_count; i++) {
        if (distances[i] <= nearest + 2 * radius) {
            APPEND(terrain->candidates, end, i);
        }
    }
    return (struct bucket){{first, end}, nearest > radius};
}

static void fill_buckets(struct terrain *terrain)
{
    int count = count_buckets(terrain);
    terrain->buckets = NEW(struct bucket, count);
    float *distances = NEW(float, terrain->solid_count);
    for (int bucket = 0; bucket < count; bucket++) {
        vec3s middle = bucket_sides(terrain);
        for (int axis = 0, rest = bucket; axis < AXES; axis++) {
            middle.raw[axis] *= (float)(rest % terrain->bucket_counts[axis]) + 0.5F;
            rest /= terrain->bucket_counts[axis];
        }
        int first = bucket > 0 ? terrain->buckets[bucket - 1].candidates.end : 0;
        terrain->buckets[bucket] = fill_bucket(terrain, middle, distances, first);
    }
    free(distances);
}

static struct terrain *make(const struct setup *setup)
{
    struct terrain *terrain = NEW(struct terrain, 1);
    atomic_init(&terrain->users, 1);
    terrain->settings = setup->world.terrain;
    terrain->size = setup->world.size;
    terrain->seed = setup->world.seed;
    terrain->seabed =
        seabed_make(terrain->settings.seabed, terrain->settings.roughness, terrain->seed);
    for (int i = 0; i < setup->rock_count; i++) {
        APPEND(terrain->solids, terrain->solid_count, setup->rocks[i].solid);
    }
    terrain->placed_count = setup->rock_count;
    scenery_grow_solids(terrain);
    fill_buckets(terrain);
    scenery_grow_flowers(terrain);
    field_bake(&terrain->field, terrain);
    return terrain;
}

struct terrain *terrain_update(struct terrain *old, const struct setup *setup)
{
    if (old != NULL && still_fits(old, setup)) {
        return old;
    }
    terrain_release(old);
    return terrain_is_wanted(setup) ? make(setup) : NULL;
}

struct terrain *terrain_share(struct terrain *terrain)
{
    if (terrain != NULL) {
        atomic_fetch_add(&terrain->users, 1);
    }
    return terrain;
}

void terrain_release(struct terrain *terrain)
{
    if (terrain == NULL || atomic_fetch_sub(&terrain->users, 1) > 1) {
        return;
    }
    free(terrain->solids);
    free(terrain->flowers);
    free(terrain->buckets);
    free(terrain->candidates);
    free(terrain->field.surfaces);
    free(terrain);
}

/* NULL outside the tank. */
static const struct bucket *bucket_at(const struct terrain *terrain, vec3s point)
{
    int bucket = 0;
    for (int axis = AXES - 1; axis >= 0; axis--) {
        float side = terrain->size.raw[axis];
        if (point.raw[axis] < 0 || point.raw[axis] > side) {
            return NULL;
        }
        int count = terrain->bucket_counts[axis];
        int step = (int)(point.raw[axis] / larger(side, TINY) * (float)count);
        bucket = bucket * count + smaller_int(step, count - 1);
    }
    return &terrain->buckets[bucket];
}

/* In a flat world a normal must not point in depth, or it would push animals out of the plane. */
static struct surface flattened(const struct terrain *terrain, struct surface surface)
{
    surface.normal.z = terrain->size.z > 0 ? surface.normal.z : 0;
    return surface;
}

struct surface terrain_ground(const struct terrain *terrain, vec3s point)
{
    if (terrain->seabed.mean_height == 0) {
        return (struct surface){NO_ROCK, vector_zero()};
    }
    return flattened(terrain, seabed_surface(&terrain->seabed, point));
}

struct surface terrain_solid(const struct terrain *terrain, vec3s point)
{
    const struct bucket *bucket = bucket_at(terrain, point);
    struct span list = bucket != NULL ? bucket->candidates : (struct span){0, terrain->solid_count};
    struct surface nearest = {NO_ROCK, vector_zero()};
    for (int i = list.first; i < list.end; i++) {
        const struct solid *solid = &terrain->solids[bucket != NULL ? terrain->candidates[i] : i];
        struct surface surface = shape_surface(&solid->shape, point);
        nearest = surface.distance < nearest.distance ? surface : nearest;
    }
    return flattened(terrain, nearest);
}

struct surface terrain_surface(const struct terrain *terrain, vec3s point)
{
    struct surface ground = terrain_ground(terrain, point);
    struct surface solid = terrain_solid(terrain, point);
    return ground.distance < solid.distance ? ground : solid;
}

bool terrain_blocks(const struct terrain *terrain, vec3s point)
{
    if (terrain == NULL) {
        return false;
    }
    if (point.y <= seabed_top(&terrain->seabed) && terrain_ground(terrain, point).distance < 0) {
        return true;
    }
    const struct bucket *bucket = bucket_at(terrain, point);
    return (bucket == NULL || !bucket->clear) && terrain_solid(terrain, point).distance < 0;
}
