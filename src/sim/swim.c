#include "sim/swim.h"

#include "base/wide.h"
#include "sim/driving.h"
#include "sim/noise.h"
#include "sim/turning.h"

#define LOOK_AHEAD 1.0F /* s: it aims where its steering would take it in this time */
#define TURN_TIME 0.25F /* s: to close a small angle */
#define SPEED_TIME 0.4F /* s: to reach a new speed */
#define TURN_LOSS 0.5F  /* the share of its turn rate that it loses at top speed */
#define LEVELING 0.7F   /* the share of a wished climb that it takes */
#define COASTING 0.55F  /* the share of its cruise that it slows to between bursts */
#define SLOWEST 0.5F    /* steering varies the cruise between these two shares */
#define FASTEST 1.3F
#define HOVER_BRAKE 1.5F /* 1/s */

/* One animal while its new velocity and heading are worked out. */
struct mover {
    const struct world *world;
    const struct species *kind;
    uint32_t id;
    enum activity activity;
    vec3s velocity;
    vec3s heading;
    vec3s steering;
    float top_speed;
    float dt;
};

static struct mover mover_in_lane(const struct block *block, int lane)
{
    return (struct mover){.world = block->turn.world,
                          .kind = block_species(block),
                          .id = block->id[lane],
                          .activity = (enum activity)block->activity[lane],
                          .velocity = LANE_VECTOR(block->velocity, lane),
                          .heading = LANE_VECTOR(block->heading, lane),
                          .steering = LANE_VECTOR(block->steering, lane),
                          .top_speed = motion_top_speed(block->max_speed[lane]),
                          .dt = block->turn.dt};
}

static bool is_driven(const struct block *block, int lane)
{
    return driving_course(&block->turn.world->herd, block->slot[lane]) != COURSE_OFF;
}

/* The share of a gap that closes in one tick. Unlike dt / seconds it never overshoots. */
static float easing(const struct mover *mover, float seconds)
{
    return mover->dt / (seconds + mover->dt);
}

/* Yaw and pitch are turned separately, so that a fish never ends up on its back. */
static vec3s yaw_and_pitch(const struct mover *fish, vec3s wish, float most)
{
    vec3s level = direction_leveled(fish->heading);
    vec3s side = vector(-level.z, 0, level.x);
    float aside = vector_dot(wish, side);
    float yaw = vector_dot(wish, level) >= 0 ? aside : copysignf(1, aside);
    yaw = clamp(yaw * easing(fish, TURN_TIME), -most, most);
    level = vector_add_scaled(vector_scale(level, trig_cosine(yaw)), side, trig_sine(yaw));

    float steepest = trig_sine(trig_radians(fish->kind->max_pitch));
    float climb = (wish.y * LEVELING - fish->heading.y) * easing(fish, TURN_TIME);
    climb = clamp(fish->heading.y + clamp(climb, -most, most), -steepest, steepest);
    vec3s heading = vector_scale(vector_unit(level), sqrtf(1 - climb * climb));
    heading.y = climb;
    return heading;
}

static vec3s wished_heading(const struct mover *fish)
{
    float speed = vector_length(fish->velocity);
    vec3s ahead = vector_scale(fish->heading, larger(speed, fish->top_speed / 10));
    vec3s wish = vector_unit(vector_add_scaled(ahead, fish->steering, LOOK_AHEAD));
    return vector_choose(vector_is_zero(wish), fish->heading, wish);
}

static vec3s turned_body(const struct mover *fish, vec3s wish, bool flat)
{
    float speed = vector_length(fish->velocity);
    float haste = smaller(speed / larger(fish->top_speed, TINY), 1);
    float most = trig_radians(fish->kind->turn_rate) * (1 - TURN_LOSS * haste) * fish->dt;
    if (!flat) {
        return yaw_and_pitch(fish, wish, most);
    }
    /* A flat world has no up, so there it only turns. */
    return direction_turned(fish->heading, wish, smaller(most, easing(fish, TURN_TIME)), true);
}

static void turn_bodies(const struct block *block, struct span lanes, block_vectors wishes,
                        bool flat)
{
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        struct mover fish = mover_in_lane(block, lane);
        lane_store(wishes, lane, turned_body(&fish, LANE_VECTOR(wishes, lane), flat));
    }
}

/* The factor on a fish's speed in its burst-and-coast cycle. Each fish has its own phase, and the
 * burst is fast enough to keep the mean at 1. */
static float burst_or_coast(const struct mover *fish)
{
    const struct species *kind = fish->kind;
    double beats = fish->world->time / (kind->burst + kind->coast) +
                   world_quirk(fish->world, fish->id, "burst");
    bool bursts = (beats - floor(beats)) * (kind->burst + kind->coast) < kind->burst;
    float in_burst = 1 + (1 - COASTING) * kind->coast / kind->burst;
    return bursts ? in_burst : COASTING;
}

static float wished_speed(const struct mover *fish, float cycle)
{
    float cruise = fish->kind->cruise * fish->top_speed;
    float urged = cruise + vector_dot(fish->steering, fish->heading) * SPEED_TIME / 2;
    float calm = clamp(urged, SLOWEST * cruise, FASTEST * cruise) * cycle;
    bool hurries = (fish->activity == ACTIVITY_FLEEING) | (fish->activity == ACTIVITY_HUNTING);
    return hurries ? fish->top_speed : calm;
}

static void wish_speeds(const struct block *block, struct span lanes, block_vectors headings,
                        float *speeds)
{
    float cycles[LANE_ROOM];
    bool coasts = block_species(block)->coast != 0;
    for (int lane = lanes.first; coasts && lane < lanes.end; lane++) {
        struct mover fish = mover_in_lane(block, lane);
        cycles[lane] = burst_or_coast(&fish);
    }
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        struct mover fish = mover_in_lane(block, lane);
        fish.heading = LANE_VECTOR(headings, lane);
        speeds[lane] = wished_speed(&fish, coasts ? cycles[lane] : 1);
    }
}

static vec3s next_velocity(const struct mover *fish, vec3s heading, float wished)
{
    float speed = vector_length(fish->velocity);
    speed += (wished - speed) * easing(fish, SPEED_TIME);
    speed /= 1 + fish->kind->drag * fish->dt;
    speed = smaller(larger(speed, fish->kind->min_speed), fish->top_speed);
    vec3s course =
        vector_between(vector_unit(fish->velocity), heading, easing(fish, fish->kind->drift));
    return vector_scale(vector_unit(course), speed);
}

/* The whole school goes through one stage at a time, so that the compiler moves several at once. */
WIDE_LOOPS void swim_like_fish(struct block *block, struct span lanes)
{
    struct span filled = lanes_filled_up(lanes);
    block_vectors headings;
    block_vectors velocities;
    float speeds[LANE_ROOM];
    for (int lane = filled.first; lane < filled.end; lane++) {
        struct mover fish = mover_in_lane(block, lane);
        lane_store(headings, lane, wished_heading(&fish));
    }
    noise_add(block, filled, headings);
    if (block_is_flat(block)) {
        turn_bodies(block, filled, headings, true);
    } else {
        turn_bodies(block, filled, headings, false);
    }
    wish_speeds(block, filled, headings, speeds);
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        if (is_driven(block, lane)) {
            speeds[lane] = motion_top_speed(block->max_speed[lane]);
        }
    }
    for (int lane = filled.first; lane < filled.end; lane++) {
        struct mover fish = mover_in_lane(block, lane);
        lane_store(velocities, lane,
                   next_velocity(&fish, LANE_VECTOR(headings, lane), speeds[lane]));
    }
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        lane_store(block->heading, lane, LANE_VECTOR(headings, lane));
        lane_store(block->velocity, lane, LANE_VECTOR(velocities, lane));
    }
}

/* A hovering animal's fins push in any direction, so it need not turn. Only when fleeing does it
 * turn to face the danger, and jet backwards. */
static void hover(struct mover *hoverer, bool driven, bool flat)
{
    vec3s push = hoverer->steering;
    float limit = (driven ? 1 : hoverer->kind->cruise) * hoverer->top_speed;
    if (hoverer->activity == ACTIVITY_FLEEING) {
        vec3s danger = vector_unit(vector_scale(push, -1));
        float most = trig_radians(hoverer->kind->turn_rate) * hoverer->dt;
        hoverer->heading = direction_turned(hoverer->heading, danger, most, flat);
        float aim = larger(vector_dot(hoverer->heading, danger), 0);
        push = vector_add_scaled(push, hoverer->heading, -aim * hoverer->top_speed / TURN_TIME);
        limit = hoverer->top_speed;
    }
    float braking = 1 / (1 + (HOVER_BRAKE + hoverer->kind->drag) * hoverer->dt);
    /* After a jet, braking slows the animal gradually. The cruise limit must not cut its speed at
     * once. */
    limit = larger(limit, smaller(vector_length(hoverer->velocity) * braking, hoverer->top_speed));
    vec3s velocity = vector_scale(vector_add_scaled(hoverer->velocity, push, hoverer->dt), braking);
    hoverer->velocity = vector_clip(velocity, limit);
}

void swim_hovering(struct block *block, struct span lanes)
{
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        struct mover hoverer = mover_in_lane(block, lane);
        hover(&hoverer, is_driven(block, lane), block_is_flat(block));
        lane_store(block->heading, lane, hoverer.heading);
        lane_store(block->velocity, lane, hoverer.velocity);
    }
}
