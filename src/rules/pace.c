/* Pace: take on the mean speed of the group, like a car in traffic. It never turns the animal.
 *
 *     heading * (their mean speed - my speed)
 *
 * Try: make max_speed a trait with a wide variation, and switch this on and off. */
#include "sim/rule.h"

static vec3s pace(struct animal *me)
{
    struct sum speeds = sensed(me, SENSE_PACE);
    if (speeds.count == 0) {
        return vector_zero();
    }
    float gap = speeds.total.x / speeds.count - vector_length(me->velocity);
    return vector_clip(vector_scale(me->heading, gap), me->max_force);
}

STEER_EACH(pace)

const struct rule pace_rule = {
    .name = "pace",
    .help = "match the speed of the group",
    .settings = {RADIUS_SETTING("radius", "5", "how far off it matches speed")},
    .wants = {[SENSE_PACE] = "radius"},
    .steer = pace_each,
};
