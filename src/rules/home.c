/* Home: outside its limits, drop everything else and turn back.
 *
 *     steer(nearest allowed place - my place), claiming the tick
 *
 * The limits are the world's box less a margin, a floor and a ceiling, and a range round the
 * place where the animal first found itself.
 * Try: in `meadow`, switch it off and see the butterflies stray for good. */
#include "sim/rule.h"

enum { MARGIN, FLOOR, CEILING, RANGE };
enum { HOME, KNOWN = HOME + AXES };

static vec3s nearest_allowed(const struct animal *me)
{
    vec3s home = recall_vector(me, HOME);
    vec3s place = me->position;
    if (vector_distance(place, home) > setting(me, RANGE)) {
        place = home;
    }
    for (int axis = 0; axis < AXES; axis++) {
        float margin = smaller(setting(me, MARGIN), me->tank.raw[axis] / 2);
        place.raw[axis] = clamp(place.raw[axis], margin, me->tank.raw[axis] - margin);
    }
    place.y = clamp(place.y, setting(me, FLOOR), setting(me, CEILING));
    return place;
}

static vec3s home(struct animal *me)
{
    if (me->memory[KNOWN] == 0) {
        remember_vector(me, HOME, me->position);
        remember_vector(me, HOME, nearest_allowed(me));
        me->memory[KNOWN] = 1;
    }
    vec3s back = vector_subtract(nearest_allowed(me), me->position);
    if (!vector_is_zero(back)) {
        me->claims = true;
        me->activity = ACTIVITY_HOMING;
    }
    return steer(me, back);
}

STEER_EACH(home)

const struct rule home_rule = {
    .name = "home",
    .help = "turn back when outside its limits",
    .settings = {[MARGIN] = RADIUS_SETTING("margin", "0", "it keeps this far inside the world"),
                 [FLOOR] = RADIUS_SETTING("floor", "0", "it keeps above this height"),
                 [CEILING] = NUMBER("ceiling", "none", 0, NO_LIMIT, 1, "units",
                                    "it keeps below this height", .can_be_none = true),
                 [RANGE] = NUMBER("range", "none", 0, NO_LIMIT, 1, "units",
                                  "it keeps this near where it began", .can_be_none = true)},
    .memory = {"x", "y", "z", "known"},
    .steer = home_each,
};
