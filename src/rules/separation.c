/* Separation: keep away from anyone who is too close, whatever their species.
 *
 *     steer(sum of (my place - their place) / distance^2)
 *
 * Dividing by the distance twice makes the nearest count most.
 * Try: switch it off, and watch a school shrink to a dot. */
#include "sim/rule.h"

static vec3s separation(struct animal *me)
{
    return steer(me, sensed(me, SENSE_CROWD).total);
}

STEER_EACH(separation)

const struct rule separation_rule = {
    .name = "separation",
    .help = "keep away from those too close",
    .settings = {RADIUS_SETTING("radius", "2", "closer than this is too close")},
    .wants = {[SENSE_CROWD] = "radius"},
    .steer = separation_each,
};
