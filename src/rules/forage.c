/* Forage: when hungry, go to the nearest food in view, and eat what is in reach.
 *
 *     steer(the food's place - my place)
 *
 * The sight trait multiplies the radius. Of several in reach of one morsel, the nearest eats it.
 * Try: in `ecosystem`, switch it off and graph `energy`. */
#include "sim/rule.h"

enum { RADIUS, REACH, APPETITE };

static vec3s forage(struct animal *me)
{
    vec3s offset;
    float radius = setting(me, RADIUS) * vitals_of(me, me->slot).sight;
    if (!is_hungry(me, setting(me, APPETITE)) || !food_in_sight(me, radius, &offset)) {
        return vector_zero();
    }
    me->activity = ACTIVITY_FORAGING;
    return steer(me, offset);
}

static float distance_to_meal(const struct animal *me)
{
    if (!is_hungry(me, setting(me, APPETITE))) {
        return INFINITY;
    }
    return distance_to_food_in_reach(me, setting(me, REACH));
}

static void eat(struct animal *me)
{
    eat_food(me, setting(me, REACH));
}

STEER_EACH(forage)

const struct rule forage_rule = {
    .name = "forage",
    .help = "when hungry, go to the nearest food",
    .settings = {[RADIUS] = RADIUS_SETTING("radius", "5.5", "how far off it notices food"),
                 [REACH] = RADIUS_SETTING("reach", "1", "it eats from this close"),
                 [APPETITE] =
                     NUMBER("appetite", "0.9", 0, 1, 0.05, "energy", "it eats when it has less")},
    .steer = forage_each,
    .distance_to_take = distance_to_meal,
    .take = eat,
};
