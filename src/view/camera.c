#include "view/camera.h"

#include "base/set.h"

#define CROPPED 0.85F /* of a side: with less in sight, a group could be lost from view */
#define EASING_SECONDS 0.25F
#define SEARCHED_ANIMALS 24 /* tried as the middle of a group, when one has to be found */
#define SETTLING_ROUNDS 8
#define MOST_WEIGHED 2000 /* animals; of more, an even sample is taken */

struct box camera_bounds(const struct camera *camera, const struct snapshot *snapshot)
{
    if (camera->only_tile) {
        int last = tiles_count(snapshot->wall.tiles) - 1;
        return snapshot_tile_box(snapshot, clamp_int(camera->tile, 0, last));
    }
    return (struct box){snapshot->origin, vector_add(snapshot->origin, snapshot->size)};
}

float camera_close_up(const struct camera *camera, const struct snapshot *snapshot)
{
    return camera->close_up > 0 || camera->only_tile ? camera->close_up : snapshot->wall.close_up;
}

vec3s camera_center(const struct camera *camera, const struct snapshot *snapshot)
{
    return vector_add(snapshot_middle(snapshot), camera->offset);
}

void camera_look_at(struct camera *camera, const struct snapshot *snapshot, vec3s point)
{
    vec3s middle = snapshot_middle(snapshot);
    camera->offset = vector_subtract(snapshot_unwrap(snapshot, point, middle), middle);
}

static bool is_cropped(const struct snapshot *snapshot, vec3s shown, int axis)
{
    return shown.raw[axis] < CROPPED * snapshot->size.raw[axis];
}

/* Unless it is told to, it moves only along the sides of the tank that do not fit. */
static bool follows_along(const struct camera *camera, const struct snapshot *snapshot, vec3s shown,
                          int axis)
{
    if (camera->following != FOLLOWING_AS_SET) {
        return camera->following == FOLLOWING_GROUP;
    }
    if (snapshot->wall.follow == FOLLOW_OFF || snapshot->follows || camera->only_tile) {
        return false;
    }
    return snapshot->wall.follow == FOLLOW_ON ||
           ((snapshot->wraps || snapshot->wall.close_up > 0) && is_cropped(snapshot, shown, axis));
}

bool camera_follows_group(const struct camera *camera, const struct snapshot *snapshot, vec3s shown)
{
    return follows_along(camera, snapshot, shown, 0) || follows_along(camera, snapshot, shown, 1) ||
           follows_along(camera, snapshot, shown, 2);
}

struct crowd {
    const struct snapshot *snapshot;
    uint64_t species;
    float reach; /* animals much further than this from the center hardly count */
};

/* The mean way to the crowd's animals, in which the near ones count most. Taking that step again
 * and again leads to the middle of one group, and not to the water between two. */
static vec3s way_to_group(const struct crowd *crowd, vec3s center, float *weight)
{
    const struct snapshot *snapshot = crowd->snapshot;
    vec3s total = vector_zero();
    *weight = 0;
    for (int i = 0; i < snapshot->animal_count; i += 1 + snapshot->animal_count / MOST_WEIGHED) {
        const struct animal_view *animal = &snapshot->animals[i];
        vec3s way = vector_subtract(snapshot_unwrap(snapshot, animal->position, center), center);
        float nearness = 1 / (1 + vector_dot(way, way) / (crowd->reach * crowd->reach));
        float share = in_set(crowd->species, animal->species) ? nearness * nearness : 0;
        total = vector_add_scaled(total, way, share);
        *weight += share;
    }
    return vector_scale(total, 1 / larger(*weight, TINY));
}

static vec3s find_group(const struct crowd *crowd, vec3s center)
{
    const struct snapshot *snapshot = crowd->snapshot;
    float most = 0;
    float weight = 0;
    for (int i = 0; i < snapshot->animal_count;
         i += 1 + snapshot->animal_count / SEARCHED_ANIMALS) {
        way_to_group(crowd, snapshot->animals[i].position, &weight);
        center = weight > most ? snapshot->animals[i].position : center;
        most = larger(most, weight);
    }
    for (int round = 0; round < SETTLING_ROUNDS; round++) {
        center = vector_add(center, way_to_group(crowd, center, &weight));
    }
    return center;
}

static uint64_t commonest_species(const struct snapshot *snapshot)
{
    return set_of(place_of_greatest(snapshot->populations, snapshot->species_count));
}

static void follow_group(struct camera *camera, const struct snapshot *snapshot, vec3s shown)
{
    struct crowd crowd = {snapshot,
                          camera->species != 0 ? camera->species : commonest_species(snapshot),
                          larger(smaller(shown.x, shown.y) * 0.6F, 1e-6F)};
    vec3s center = camera_center(camera, snapshot);
    float seconds = fabsf((float)(snapshot->tick - camera->tick)) / snapshot->wall.ticks_per_second;
    vec3s aim = !camera->has_group || seconds > 1
                    ? find_group(&crowd, center)
                    : vector_add_scaled(center, way_to_group(&crowd, center, &(float){0}),
                                        seconds / (seconds + EASING_SECONDS));
    for (int axis = 0; axis < AXES; axis++) {
        center.raw[axis] =
            follows_along(camera, snapshot, shown, axis) ? aim.raw[axis] : center.raw[axis];
    }
    camera_look_at(camera, snapshot, center);
    camera->has_group = snapshot->animal_count > 0;
}

void camera_follow(struct camera *camera, const struct snapshot *snapshot, vec3s shown)
{
    const struct animal_view *animal = snapshot_find(snapshot, camera->followed);
    if (camera->following == FOLLOWING_ANIMAL && animal != NULL) {
        camera_look_at(camera, snapshot, animal->position);
    } else if (camera_follows_group(camera, snapshot, shown)) {
        follow_group(camera, snapshot, shown);
    } else if (camera->following == FOLLOWING_AS_SET) {
        /* What lives on the ground or hides in the weed must not be cropped away. */
        camera->offset = vector(0, snapshot_has_floor(snapshot) ? -snapshot->size.y / 2 : 0, 0);
        camera->has_group = false;
    }
    camera->tick = snapshot->tick;
}
