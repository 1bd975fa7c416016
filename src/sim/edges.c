#include "sim/edges.h"

#include "base/wide.h"

#define PUSHES 3
#define SPOT_TRIES 64

/* How far outside rock a pushed animal ends, as a share of the tank, so rounding cannot undo it. */
#define CLEARANCE 1e-5F

static float wrapped(float at, float side)
{
    if (at >= 0 && at < side) {
        return at;
    }
    at -= side * floorf(at / larger(side, TINY));
    return at >= 0 && at < side ? at : 0;
}

static inline float confined(enum edges edges, float at, float side)
{
    if (edges == EDGES_WRAP && side > 0) {
        return wrapped(at, side);
    }
    return edges == EDGES_OPEN && side > 0 ? clamp(at, -FARTHEST, FARTHEST) : clamp(at, 0, side);
}

vec3s edges_confine(const struct world *world, vec3s point)
{
    const struct world_settings *settings = &world->setup.world;
    for (int axis = 0; axis < AXES; axis++) {
        point.raw[axis] =
            confined((enum edges)settings->edges, point.raw[axis], settings->size.raw[axis]);
    }
    return point;
}

static void confine(struct block *block, struct span lanes, int axis, enum edges edges)
{
    float side = block->turn.tank.raw[axis];
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        block->position[axis][lane] = confined(edges, block->position[axis][lane], side);
    }
}

static void bounce(struct block *block, struct span lanes, int axis, bool turns)
{
    float side = block->turn.tank.raw[axis];
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        float at = block->position[axis][lane];
        float inward = (at < 0 ? 1.0F : 0.0F) - (at > side ? 1.0F : 0.0F);
        float velocity = block->velocity[axis][lane];
        float heading = block->heading[axis][lane];
        float mirrored = at > side ? 2 * side - at : fabsf(at);
        block->position[axis][lane] = clamp(mirrored, 0, side);
        block->velocity[axis][lane] = velocity * inward < 0 ? -velocity : velocity;
        block->heading[axis][lane] = (turns & (heading * inward < 0)) ? -heading : heading;
    }
}

static vec3s pushed_out(const struct world *world, vec3s point)
{
    float clearance = glms_vec3_max(world->setup.world.size) * CLEARANCE;
    for (int push = 0; push < PUSHES && terrain_blocks(world->terrain, point); push++) {
        struct surface surface = terrain_surface(world->terrain, point);
        point = vector_add_scaled(point, surface.normal, clearance - surface.distance);
        point = edges_confine(world, point);
    }
    return point;
}

/* A fish keeps its heading and slides along the rock; the others bounce off it. */
static void meet_rock(const struct world *world, struct block *block, int lane, bool bounces)
{
    vec3s position = LANE_VECTOR(block->position, lane);
    vec3s normal = vector_unit(terrain_surface(world->terrain, position).normal);
    position = pushed_out(world, position);
    if (terrain_blocks(world->terrain, position)) {
        position = world_position(world, block->slot[lane]);
    }
    lane_store(block->position, lane, position);
    vec3s velocity = LANE_VECTOR(block->velocity, lane);
    if (vector_dot(velocity, normal) >= 0) {
        return;
    }
    if (activity_is_dormant((enum activity)block->activity[lane])) {
        velocity = vector_zero();
    } else if (bounces) {
        velocity = vector_reflect(velocity, normal);
        lane_store(block->heading, lane, vector_reflect(LANE_VECTOR(block->heading, lane), normal));
    } else {
        velocity = vector_across(velocity, normal);
    }
    lane_store(block->velocity, lane, velocity);
}

WIDE_LOOPS void edges_enforce(const struct world *world, struct worker *worker, struct span lanes)
{
    struct block *block = &worker->block;
    int motion = block_species(block)->motion;
    enum edges edges = (enum edges)world->setup.world.edges;
    for (int axis = 0; axis < AXES; axis++) {
        if (edges == EDGES_BOUNCE) {
            bounce(block, lanes, axis, motion != MOTION_HOVER);
        } else {
            confine(block, lanes, axis, edges);
        }
    }
    for (int lane = lanes.first; world->terrain != NULL && lane < lanes.end; lane++) {
        if (terrain_blocks(world->terrain, LANE_VECTOR(block->position, lane))) {
            meet_rock(world, block, lane, motion != MOTION_FISH && motion != MOTION_HOVER);
            worker->contacts[block->turn.species] +=
                !activity_is_dormant((enum activity)block->activity[lane]);
        }
    }
}

static vec3s point_of(const struct world *world, const struct shape *shape, struct dice *dice)
{
    if (shape->kind == SHAPE_ANYWHERE) {
        return dice_in_box(dice, (struct box){vector_zero(), world->setup.world.size});
    }
    if (shape->kind == SHAPE_BALL) {
        return vector_add_scaled(shape->at, dice_in_ball(dice, setup_is_flat(&world->setup)),
                                 shape->radius);
    }
    vec3s point = dice_in_box(dice, shape_bounds(shape));
    for (int try = 0; try < SPOT_TRIES && shape_surface(shape, point).distance > 0; try++) {
        point = dice_in_box(dice, shape_bounds(shape));
    }
    return point;
}

vec3s edges_free_spot(const struct world *world, const struct shape *shape, struct dice *dice)
{
    static const struct shape anywhere = {.kind = SHAPE_ANYWHERE};
    vec3s point = edges_confine(world, point_of(world, shape, dice));
    for (int try = 0; try < 2 * SPOT_TRIES && terrain_blocks(world->terrain, point); try++) {
        point = edges_confine(world, point_of(world, try < SPOT_TRIES ? shape : &anywhere, dice));
    }
    return point;
}

void edges_relocate_trapped(struct world *world)
{
    struct herd *herd = &world->herd;
    for (int slot = 0; slot < herd->count; slot++) {
        vec3s position = edges_confine(world, world_position(world, slot));
        vec3s freed = pushed_out(world, position);
        if (terrain_blocks(world->terrain, freed)) {
            struct dice dice = world_dice(world, herd_id(herd, slot), "stray");
            freed = edges_free_spot(world, &(struct shape){.kind = SHAPE_ANYWHERE}, &dice);
        }
        /* If no free spot was found, the animal stays. Otherwise each change of a setting would
         * move it again. */
        herd_set_vector(herd, COLUMN_POSITION, slot,
                        terrain_blocks(world->terrain, freed) ? position : freed);
    }
}
