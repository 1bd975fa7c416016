#include "sim/motion.h"

#include "base/wide.h"
#include "sim/noise.h"
#include "sim/swim.h"
#include "sim/turning.h"

/* A dormant animal sinks at this share of its top speed. */
#define SINKING 0.5F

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

static void face(struct block *block, int lane, vec3s heading, float speed)
{
    lane_store(block->heading, lane, heading);
    lane_store(block->velocity, lane, vector_scale(heading, speed));
}

static void keep_speed_along_heading(struct block *block, struct span lanes)
{
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        face(block, lane, LANE_VECTOR(block->heading, lane),
             vector_length(LANE_VECTOR(block->velocity, lane)));
    }
}

static void glide(struct block *block, struct span lanes, const struct species *kind)
{
    struct span filled = lanes_filled_up(lanes);
    block_vectors wishes;
    for (int lane = filled.first; lane < filled.end; lane++) {
        vec3s wish = vector_unit(
            vector_add(LANE_VECTOR(block->velocity, lane), LANE_VECTOR(block->steering, lane)));
        lane_store(wishes, lane,
                   vector_choose(vector_is_zero(wish), LANE_VECTOR(block->heading, lane), wish));
    }
    noise_add(block, filled, wishes);
    float most = trig_radians(kind->turn_rate) * block->turn.dt;
    bool flat = block_is_flat(block);
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        vec3s heading = direction_turned(LANE_VECTOR(block->heading, lane),
                                         LANE_VECTOR(wishes, lane), most, flat);
        face(block, lane, heading, motion_top_speed(block->max_speed[lane]));
    }
}

static void move_as_point(struct block *block, struct span lanes, const struct species *kind)
{
    accelerate(block, lanes, kind);
    if (kind->motion == MOTION_FLUTTER) {
        noise_wobble(block, lanes, block->heading);
    }
    if (kind->motion == MOTION_FLUTTER || kind->noise > 0) {
        noise_add(block, lanes, block->heading);
        keep_speed_along_heading(block, lanes);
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
    const struct species *kind = block_species(block);
    if (kind->motion == MOTION_GLIDE) {
        glide(block, lanes, kind);
    } else if (kind->motion == MOTION_FISH) {
        swim_like_fish(block, lanes);
    } else if (kind->motion == MOTION_HOVER) {
        swim_hovering(block, lanes);
    } else {
        move_as_point(block, lanes, kind);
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
