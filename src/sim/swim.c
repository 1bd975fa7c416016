#include "sim/swim.h"

#include "base/trig.h"
#include "sim/motion.h"

#define LOOK_AHEAD 1.0F /* s: it aims where its steering would take it in this time */
#define TURN_TIME 0.25F /* s: to close a small angle */
#define SPEED_TIME 0.4F /* s: to reach a new speed */
#define TURN_LOSS 0.5F  /* the share of its turn rate that it loses at top speed */
#define LEVELING 0.7F   /* the share of a wished climb that it takes */
#define COASTING 0.55F  /* the share of its cruise that it slows to between bursts */
#define SLOWEST 0.5F    /* steering varies the cruise between these two shares */
#define FASTEST 1.3F
#define HOVER_BRAKE 1.5F /* 1/s */

/* The share of a gap that closes in one tick. Unlike dt / seconds it never overshoots. */
static float easing(const struct mover *mover, float seconds)
{
    return mover->dt / (seconds + mover->dt);
}

/* Yaw and pitch are turned separately, so that a fish never ends up on its back. */
static vec3s yaw_and_pitch(const struct mover *fish, vec3s wish, float most)
{
    vec3s level = motion_level(fish->heading);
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
    return motion_add_noise(fish, vector_is_zero(wish) ? fish->heading : wish);
}

static vec3s turn_body(const struct mover *fish, vec3s wish)
{
    float speed = vector_length(fish->velocity);
    float haste = smaller(speed / larger(fish->top_speed, TINY), 1);
    float most = trig_radians(fish->kind->turn_rate) * (1 - TURN_LOSS * haste) * fish->dt;
    if (!fish->flat) {
        return yaw_and_pitch(fish, wish, most);
    }
    /* A flat world has no up, so there it only turns. */
    return motion_turn(fish->heading, wish, smaller(most, easing(fish, TURN_TIME)), true);
}

/* The factor on a fish's speed in its burst-and-coast cycle. Each fish has its own phase, and the
 * burst is fast enough to keep the mean at 1. */
static float burst_or_coast(const struct mover *fish)
{
    const struct species *kind = fish->kind;
    if (kind->coast == 0) {
        return 1;
    }
    double beats = fish->world->time / (kind->burst + kind->coast) +
                   world_quirk(fish->world, fish->id, "burst");
    bool bursts = (beats - floor(beats)) * (kind->burst + kind->coast) < kind->burst;
    return bursts ? 1 + (1 - COASTING) * kind->coast / kind->burst : COASTING;
}

static float wished_speed(const struct mover *fish)
{
    if (fish->is_driven || fish->activity == ACTIVITY_FLEEING ||
        fish->activity == ACTIVITY_HUNTING) {
        return fish->top_speed;
    }
    float cruise = fish->kind->cruise * fish->top_speed;
    float urged = cruise + vector_dot(fish->steering, fish->heading) * SPEED_TIME / 2;
    return clamp(urged, SLOWEST * cruise, FASTEST * cruise) * burst_or_coast(fish);
}

static void swim_on(struct mover *fish)
{
    float speed = vector_length(fish->velocity);
    speed += (wished_speed(fish) - speed) * easing(fish, SPEED_TIME);
    speed /= 1 + fish->kind->drag * fish->dt;
    speed = smaller(larger(speed, fish->kind->min_speed), fish->top_speed);
    vec3s course =
        vector_between(vector_unit(fish->velocity), fish->heading, easing(fish, fish->kind->drift));
    fish->velocity = vector_scale(vector_unit(course), speed);
}

/* Each stage of one fish depends on its previous stage. Taking the whole school through one stage
 * at a time lets the processor overlap several fish. */
void swim_like_fish(struct mover *school, int count)
{
    vec3s wishes[BLOCK_SIZE];
    for (int i = 0; i < count; i++) {
        wishes[i] = wished_heading(&school[i]);
    }
    for (int i = 0; i < count; i++) {
        school[i].heading = turn_body(&school[i], wishes[i]);
    }
    for (int i = 0; i < count; i++) {
        swim_on(&school[i]);
    }
}

/* A hovering animal's fins push in any direction, so it need not turn. Only when fleeing does it
 * turn to face the danger, and jet backwards. */
void swim_hovering(struct mover *hoverer)
{
    vec3s push = hoverer->steering;
    float limit = (hoverer->is_driven ? 1 : hoverer->kind->cruise) * hoverer->top_speed;
    if (hoverer->activity == ACTIVITY_FLEEING) {
        vec3s danger = vector_unit(vector_scale(push, -1));
        float most = trig_radians(hoverer->kind->turn_rate) * hoverer->dt;
        hoverer->heading = motion_turn(hoverer->heading, danger, most, hoverer->flat);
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
