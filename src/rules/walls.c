/* Walls: turn before reaching the glass, and harder the nearer it is.
 *
 *     away = for each pane within margin, its inward direction * (1 - gap / margin)
 *     steer(away + the part of the heading that runs along the glass) * length of away
 *
 * With foresight the gap is measured from where it will soon be. It then stops turning as soon as
 * it has turned enough, and swims along a narrow tank instead of zigzagging across it. Where the
 * edges wrap or are open there is no glass, and it does nothing. Try: switch it off, and the school
 * bounces like a ball. */
#include "sim/rule.h"

enum { MARGIN, FORESIGHT };

static vec3s walls(struct animal *me)
{
    float margin = larger(setting(me, MARGIN), TINY);
    vec3s away;
    for (int axis = 0; axis < AXES; axis++) {
        float at = me->position.raw[axis] + me->velocity.raw[axis] * setting(me, FORESIGHT);
        away.raw[axis] =
            larger(1 - at / margin, 0) - larger(1 - (me->tank.raw[axis] - at) / margin, 0);
    }
    vec3s force = vector_scale(steer_clear(me, vector_unit(away)), smaller(vector_length(away), 1));
    return vector_choose(has_glass(me) && !vector_is_zero(away), force, vector_zero());
}

STEER_EACH(walls)

const struct rule walls_rule = {
    .name = "walls",
    .help = "turn before reaching the glass",
    .settings = {[MARGIN] = RADIUS_SETTING("margin", "5", "it starts to turn this far off"),
                 [FORESIGHT] =
                     NUMBER("foresight", "0", 0, 100, 0.1, "s", "how far ahead it looks")},
    .steer = walls_each,
};
