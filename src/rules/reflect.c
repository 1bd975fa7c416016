/* Reflect: now and then look straight ahead, and glance off whatever is there like light off a
 * mirror.
 *
 *     course = heading - 2 * (heading . normal) * normal;  steer(course), claiming the tick
 *
 * A ray costs far more than a sum, so it is cast on a random timer and not every tick.
 * Try: lengthen the interval, and graph `contacts`. */
#include "sim/rule.h"

enum { INTERVAL, RANGE, HOLD };
enum { COURSE, TIME_LEFT = COURSE + AXES };

static vec3s reflect(struct animal *me)
{
    struct surface hit;
    bool moves = !vector_is_zero(me->velocity);
    if (moves && every_so_often(me, setting(me, INTERVAL), "reflect") &&
        ray_hits(me, me->heading, setting(me, RANGE), &hit)) {
        remember_vector(me, COURSE, vector_reflect(me->heading, hit.normal));
        me->memory[TIME_LEFT] = setting(me, HOLD);
    }
    if (me->memory[TIME_LEFT] <= 0) {
        return vector_zero();
    }
    me->memory[TIME_LEFT] -= me->dt;
    me->claims = true;
    return steer(me, recall_vector(me, COURSE));
}

STEER_EACH(reflect)

const struct rule reflect_rule = {
    .name = "reflect",
    .help = "look ahead, and glance off obstacles",
    .settings = {[INTERVAL] =
                     NUMBER("interval", "0.2", 0, 1000, 0.1, "s", "mean time between looks"),
                 [RANGE] = RADIUS_SETTING("range", "4", "how far ahead it looks"),
                 [HOLD] = NUMBER("hold", "0.4", 0, 1000, 0.1, "s",
                                 "how long it keeps to the new course")},
    .memory = {"x", "y", "z", "time_left"},
    .steer = reflect_each,
};
