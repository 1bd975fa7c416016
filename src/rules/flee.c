/* Flee: get away from the nearest hunter in sight, and out of its path.
 *
 *     away = unit(my place - its place)
 *     steer(away + dodge * the part of away that lies across its heading)
 *
 * Nobody outswims a shark in a straight line. Stepping aside is what parts a school round it.
 * Try: switch it off, and graph `catches`. */
#include "sim/rule.h"

enum { RADIUS, DODGE };

static vec3s flee(struct animal *me)
{
    struct neighbor hunter;
    if (!sighted(me, SENSE_PREDATOR, &hunter)) {
        return vector_zero();
    }
    me->activity = ACTIVITY_FLEEING;
    vec3s away = vector_unit(vector_scale(hunter.offset, -1));
    return steer(me,
                 vector_add_scaled(away, vector_across(away, hunter.heading), setting(me, DODGE)));
}

STEER_EACH(flee)

const struct rule flee_rule = {
    .name = "flee",
    .help = "get away from the nearest hunter",
    .settings = {[RADIUS] = RADIUS_SETTING("radius", "8", "how far off it notices a hunter"),
                 [DODGE] = NUMBER("dodge", "1", 0, 100, 0.5, "times",
                                  "how much it prefers stepping aside")},
    .wants = {[SENSE_PREDATOR] = "radius"},
    .steer = flee_each,
};
