#include "sim/driving.h"

#include "base/set.h"

/* The most that an animal aims out of the driver's view, beside 1 within it. */
#define STEEPEST_DEPTH 0.8F

const char *const course_names[] = {"off",         "right",
                                    "right-up",    "up",
                                    "left-up",     "left",
                                    "left-down",   "down",
                                    "right-down",  "right-from-top",
                                    "right-back",  "back",
                                    "left-back",   "left-from-top",
                                    "left-front",  "front",
                                    "right-front", NULL};

static int view_of(int course)
{
    return course < COURSE_FROM_TOP ? COURSE_FROM_SIDE : COURSE_FROM_TOP;
}

static vec3s direction_of(int course)
{
    static const float rights[COURSE_WAYS] = {1, 1, 0, -1, -1, -1, 0, 1};
    static const float ups[COURSE_WAYS] = {0, 1, 1, 1, 0, -1, -1, -1};
    int way = course - view_of(course);
    return vector_unit(view_of(course) == COURSE_FROM_SIDE ? vector(rights[way], ups[way], 0)
                                                           : vector(rights[way], 0, ups[way]));
}

int course_nearest(int view, vec3s heading)
{
    int nearest = view;
    for (int course = view; course < view + COURSE_WAYS; course++) {
        if (vector_dot(direction_of(course), heading) >
            vector_dot(direction_of(nearest), heading)) {
            nearest = course;
        }
    }
    return nearest;
}

int course_after_arrow(int course, int arrow)
{
    int view = view_of(arrow);
    int eighths = (arrow - course + COURSE_WAYS) % COURSE_WAYS;
    if (course == COURSE_OFF || view_of(course) != view || eighths % 4 != 2) {
        return arrow;
    }
    return view + (course - view + (eighths == 2 ? 1 : COURSE_WAYS - 1)) % COURSE_WAYS;
}

/* The way to the nearest other animal of these species. False if there is none. */
static bool find_nearest(const struct world *world, int own_slot, uint64_t species, vec3s *way)
{
    const struct herd *herd = &world->herd;
    vec3s here = world_position(world, own_slot);
    int nearest = -1;
    float least = INFINITY;
    for (int slot = 0; slot < herd->count; slot++) {
        if (slot == own_slot || !in_set(species, herd_species(herd, slot))) {
            continue;
        }
        float squared = world_squared_distance(world, here, slot);
        bool wins_tie =
            nearest >= 0 && squared == least && herd_id(herd, slot) < herd_id(herd, nearest);
        if (squared < least || wins_tie) {
            nearest = slot;
            least = squared;
        }
    }
    if (nearest >= 0) {
        *way = world_offset(world, here, world_position(world, nearest));
    }
    return nearest >= 0;
}

/* The keys give two directions of the three. In the third, a hunter makes for its nearest prey, and
 * any other animal for its own kind. */
static vec3s wished_direction(const struct world *world, int slot)
{
    int course = driving_course(&world->herd, slot);
    int species = herd_species(&world->herd, slot);
    uint64_t prey = species_hunts(&world->setup, species) ? world->plans[species].sight.prey : 0;
    vec3s middle = vector_scale(world->setup.world.size, 0.5F);
    vec3s way = world_offset(world, world_position(world, slot), middle);
    if (!find_nearest(world, slot, prey, &way)) {
        find_nearest(world, slot, set_of(species), &way);
    }
    int depth = view_of(course) == COURSE_FROM_SIDE ? 2 : 1;
    vec3s wish = direction_of(course);
    wish.raw[depth] = STEEPEST_DEPTH * vector_unit(way).raw[depth];
    wish.z = setup_is_flat(&world->setup) ? 0 : wish.z;
    return vector_unit(wish);
}

/* A pull straight back would brake a body and never turn it, so it aims to one side first. */
static vec3s turn_towards(vec3s wish, vec3s heading, bool is_flat)
{
    if (vector_dot(wish, heading) >= 0) {
        return wish;
    }
    vec3s side = vector_across(wish, heading);
    vec3s level = is_flat ? vector(-heading.y, heading.x, 0) : vector(-heading.z, 0, heading.x);
    return vector_unit(vector_dot(side, side) > 1e-4F ? side : level);
}

void driving_steer(const struct world *world, struct block *block, struct span lanes)
{
    const struct species *kind = block_species(block);
    bool has_body = kind->motion == MOTION_FISH || kind->motion == MOTION_GLIDE;
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        enum activity activity = (enum activity)block->activity[lane];
        if (driving_course(&world->herd, block->slot[lane]) == COURSE_OFF ||
            activity_is_dormant(activity)) {
            continue;
        }
        vec3s wish = wished_direction(world, block->slot[lane]);
        if (has_body) {
            wish =
                turn_towards(wish, LANE_VECTOR(block->heading, lane), setup_is_flat(&world->setup));
        }
        vec3s desired = vector_scale(wish, motion_top_speed(block->max_speed[lane]));
        vec3s change = vector_subtract(desired, LANE_VECTOR(block->velocity, lane));
        lane_store(block->steering, lane, vector_clip(change, kind->max_force));
        block->claimed_by[lane] = RULE_LIMIT;
        /* Fleeing, landing and perching are ways of moving, which the driver has taken over. */
        block->activity[lane] = activity >= ACTIVITY_FLEEING ? ACTIVITY_MOVING : (int32_t)activity;
    }
}
