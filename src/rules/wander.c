/* Wander: steer towards a whim, which drifts at random.
 *
 *     whim = unit(whim + random direction * change * sqrt(dt));  steer(whim)
 *
 * Random steps add up like the square root of their number, so this looks the same at any dt.
 * Try: raise its weight until the school falls apart. */
#include "sim/rule.h"

enum { CHANGE };

static vec3s wander(struct animal *me)
{
    vec3s whim = recall_vector(me, 0);
    if (vector_is_zero(whim)) {
        whim = me->heading;
    }
    struct dice dice = dice_for(me, "wander");
    vec3s nudge = dice_direction(&dice, me->tank.z == 0);
    whim = vector_unit(vector_add_scaled(whim, nudge, setting(me, CHANGE) * sqrtf(me->dt)));
    remember_vector(me, 0, whim);
    return steer(me, whim);
}

STEER_EACH(wander)

const struct rule wander_rule = {
    .name = "wander",
    .help = "follow a whim that drifts at random",
    .settings = {[CHANGE] = NUMBER("change", "1", 0, 100, 0.1, "1/s", "how fast the whim drifts")},
    .memory = {"x", "y", "z"},
    .steer = wander_each,
};
