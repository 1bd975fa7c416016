/* Divide: now and then have a child, with no partner. The child takes a share of the energy.
 *
 *     chance in a tick = rate * dt
 *
 * It does not steer. With nothing to hold it back, a population grows by `rate` of itself a second.
 * Try: in `wolves`, double the sheep's rate, and see who gains. */
#include "sim/rule.h"

enum { RATE, SHARE, RESERVE, ADULT_AGE };

static vec3s divide(struct animal *me)
{
    (void)me;
    return vector_zero();
}

static void try_for_child(struct animal *me)
{
    struct vitals vitals = vitals_of(me, me->slot);
    struct dice dice = dice_for(me, "divide");
    if (vitals.energy >= setting(me, RESERVE) && vitals.age >= setting(me, ADULT_AGE) &&
        dice_chance(&dice, setting(me, RATE) * me->dt)) {
        bear_child(me, setting(me, SHARE));
    }
}

STEER_EACH(divide)

const struct rule divide_rule = {
    .name = "divide",
    .help = "have a child alone, by chance",
    .settings =
        {
            [RATE] = NUMBER("rate", "0.1", 0, 1000, 0.01, "per s", "how often it has a child"),
            [SHARE] = NUMBER("share", "0.5", 0, 1, 0.05, "share", "the child's part of its energy"),
            [RESERVE] =
                NUMBER("reserve", "0", 0, 1, 0.05, "energy", "it divides only with this much"),
            [ADULT_AGE] = NUMBER("adult_age", "0", 0, 1e6, 1, "s", "the youngest that divides"),
        },
    .steer = divide_each,
    .live = try_for_child,
};
