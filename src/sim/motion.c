#include "sim/motion.h"

#include "base/trig.h"
#include "sim/driving.h"
#include "sim/swim.h"
#include "base/wide.h"

/* A dormant animal sinks at this share of its top speed. */
#define SINKING 0.5F

static vec3s any_side(vec3s direction, bool flat)
{
    vec3s axis = flat || fabsf(direction.y) > 0.9F ? vector(0, 0, 1) : vector(0, 1, 0);
    return vector_unit(vector_cross(axis, direction));
}

static vec3s rotated(vec3s direction, vec3s side, float radians)
{
    vec3s ahead = vector_scale(direction, trig_cosine(radians));
    return vector_unit(vector_add_scaled(ahead, side, trig_sine(radians)));
}

vec3s motion_turn(vec3s from, vec3s to, float radians, bool flat)
{
    if (vector_is_zero(to)) {
        return from;
    }
    if (radians >= PI || vector_dot(from, to) >= trig_cosine(radians)) {
        return to;
    }
    vec3s side = vector_across(to, from);
    side = vector_dot(side, side) > 1e-10F ? vector_unit(side) : any_side(from, flat);
    return rotated(from, side, radians);
}

static vec3s tilted(const struct mover *mover, vec3s direction, float radians, struct dice *dice)
{
    vec3s side = any_side(direction, mover->flat);
    if (!mover->flat) {
        side = rotated(side, vector_cross(direction, side), dice_between(dice, 0, 2 * PI));
    }
    return rotated(direction, side, radians);
}

vec3s motion_add_noise(const struct mover *mover, vec3s direction)
{
    if (mover->kind->noise == 0) {
        return direction;
    }
    struct dice dice = world_dice(mover->world, mover->id, "noise");
    float share = mover->kind->noise_shape == NOISE_NORMAL ? dice_normal(&dice)
                                                           : dice_between(&dice, -0.5F, 0.5F);
    return tilted(mover, direction, mover->kind->noise * share, &dice);
}

/* An Euler step. It has no branches, so the compiler moves several animals at once. */
static void accelerate(struct block *block, struct span lanes, const struct species *kind)
{
    float dt = block->turn.dt;
    float drag = kind->drag;
    float min_speed = kind->min_speed;
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        vec3s velocity = LANE_VECTOR(block->velocity, lane);
        vec3s acceleration = vector_add_scaled(LANE_VECTOR(block->steering, lane), velocity, -drag);
        velocity = vector_add_scaled(velocity, acceleration, dt);
        float speed = vector_length(velocity);
        float moving = speed > 1e-15F ? 1.0F : 0.0F;
        vec3s heading = vector_scale(velocity, moving / larger(speed, 1e-15F));
        heading = vector_add_scaled(heading, LANE_VECTOR(block->heading, lane), 1 - moving);
        float allowed = smaller(larger(speed, min_speed), block->max_speed[lane]);
        float kept = allowed == speed ? 1.0F : 0.0F;
        velocity = vector_add_scaled(vector_scale(velocity, kept), heading, (1 - kept) * allowed);
        lane_store(block->velocity, lane, velocity);
        lane_store(block->heading, lane, heading);
    }
}

static void face(struct mover *mover, vec3s heading, float speed)
{
    mover->heading = heading;
    mover->velocity = vector_scale(heading, speed);
}

static void glide(struct mover *mover)
{
    vec3s wish = vector_unit(vector_add(mover->velocity, mover->steering));
    wish = motion_add_noise(mover, vector_is_zero(wish) ? mover->heading : wish);
    float turn = trig_radians(mover->kind->turn_rate) * mover->dt;
    face(mover, motion_turn(mover->heading, wish, turn, mover->flat), mover->top_speed);
}

/* A random walk of the heading, so its size grows with the square root of time. */
static void flutter(struct mover *mover)
{
    struct dice dice = world_dice(mover->world, mover->id, "flutter");
    float wobble = mover->activity == ACTIVITY_LANDING ? 0 : mover->kind->wobble;
    vec3s heading =
        tilted(mover, mover->heading, wobble * sqrtf(mover->dt) * dice_normal(&dice), &dice);
    face(mover, motion_add_noise(mover, heading), vector_length(mover->velocity));
}

static void move_one(struct mover *mover)
{
    switch (mover->kind->motion) {
    case MOTION_GLIDE:
        glide(mover);
        break;
    case MOTION_HOVER:
        swim_hovering(mover);
        break;
    case MOTION_FLUTTER:
        flutter(mover);
        break;
    default:
        face(mover, motion_add_noise(mover, mover->heading), vector_length(mover->velocity));
    }
}

static void move_each(const struct world *world, struct block *block, struct span lanes)
{
    const struct species *kind = &world->setup.species[block->turn.species];
    struct mover movers[BLOCK_SIZE];
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        movers[lane] = (struct mover){
            .world = world,
            .kind = kind,
            .id = block->id[lane],
            .activity = (enum activity)block->activity[lane],
            .velocity = LANE_VECTOR(block->velocity, lane),
            .heading = LANE_VECTOR(block->heading, lane),
            .steering = LANE_VECTOR(block->steering, lane),
            .top_speed = motion_top_speed(block->max_speed[lane]),
            .dt = block->turn.dt,
            .flat = setup_is_flat(&world->setup),
            .is_driven = driving_course(&world->herd, block->slot[lane]) != COURSE_OFF};
    }
    if (kind->motion == MOTION_FISH) {
        swim_like_fish(movers + lanes.first, lanes.end - lanes.first);
    } else {
        for (int lane = lanes.first; lane < lanes.end; lane++) {
            move_one(&movers[lane]);
        }
    }
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        lane_store(block->velocity, lane, movers[lane].velocity);
        lane_store(block->heading, lane, movers[lane].heading);
    }
}

/* A perched animal holds still. A dormant one sinks until it lies on something. */
static void rest(const struct world *world, struct block *block, int lane)
{
    float speed = motion_top_speed(block->max_speed[lane]) * SINKING;
    vec3s below = LANE_VECTOR(block->position, lane);
    below.y -= speed * block->turn.dt;
    bool sinks = block->activity[lane] != ACTIVITY_PERCHED && below.y > 0 &&
                 !terrain_blocks(world->terrain, below);
    lane_store(block->velocity, lane, vector(0, sinks ? -speed : 0, 0));
    lane_store(block->heading, lane, herd_vector(&world->herd, COLUMN_HEADING, block->slot[lane]));
}

WIDE_LOOPS void motion_apply(const struct world *world, struct block *block, struct span lanes)
{
    const struct species *kind = &world->setup.species[block->turn.species];
    if (kind->motion == MOTION_POINT || kind->motion == MOTION_FLUTTER) {
        accelerate(block, lanes, kind);
    }
    if (kind->motion != MOTION_POINT || kind->noise > 0) {
        move_each(world, block, lanes);
    }
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        if (block->activity[lane] >= ACTIVITY_PERCHED) {
            rest(world, block, lane);
        }
    }
    for (int axis = 0; axis < AXES; axis++) {
        for (int lane = lanes.first; lane < lanes.end; lane++) {
            block->position[axis][lane] += block->velocity[axis][lane] * block->turn.dt;
        }
    }
}
