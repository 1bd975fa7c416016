/* Avoid: swim away from rock that is too close.
 *
 *     steer(away from the rock + lift * up + the heading along it) * (1 - gap / distance)
 *
 * It casts no ray. It looks up a field that was baked once: here, and a little way ahead.
 * Try: press o to see the field, then switch this off and graph `contacts`. */
#include "sim/rule.h"

enum { DISTANCE, FORESIGHT, LIFT };

static vec3s avoid(struct animal *me)
{
    struct surface here = rock_near(me, me->position);
    struct surface ahead =
        rock_near(me, vector_add_scaled(me->position, me->velocity, setting(me, FORESIGHT)));
    float gap = smaller(here.distance, ahead.distance);
    if (gap >= setting(me, DISTANCE)) {
        return vector_zero();
    }
    /* If the point ahead is inside rock, the field there may point out of the far side, so it is
     * ignored. */
    vec3s away = ahead.distance > 0 ? vector_add(here.normal, ahead.normal) : here.normal;
    /* The lift frees an animal that is caught between rock and glass, where the only way out is
     * up. */
    away.y += setting(me, LIFT) * vector_length(away);
    float urgency = smaller(1 - gap / larger(setting(me, DISTANCE), TINY), 2);
    return vector_scale(steer_clear(me, vector_unit(away)), urgency);
}

STEER_EACH(avoid)

const struct rule avoid_rule = {
    .name = "avoid",
    .help = "swim away from rock that is too close",
    .settings = {[DISTANCE] = RADIUS_SETTING("distance", "3", "it keeps this far from rock"),
                 [FORESIGHT] =
                     NUMBER("foresight", "0.6", 0, 100, 0.1, "s", "how far ahead it looks"),
                 [LIFT] = NUMBER("lift", "0", 0, 100, 0.5, "times",
                                 "how much it prefers going over rock")},
    .steer = avoid_each,
};
