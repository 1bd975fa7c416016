/* Mate: as the urge grows, go to the most attractive mate in view. When close, try for a child.
 *
 *     steer(the mate's place - my place) * urge
 *     attraction = choosiness * (its speed trait + its sight trait) - distance / radius
 *
 * Weighing up everyone in a long radius is slow, so it looks on a random timer, and in between
 * makes for where it last saw its choice. Success resets the urge of both; failure multiplies it by
 * `setback`.
 * Try: in `ecosystem`, switch it off and graph `age` and `population`. */
#include "sim/rule.h"

enum { RADIUS, INTERVAL, REACH, URGE_TIME, CHANCE, SETBACK, CHOOSINESS, ADULT_AGE, RESERVE, GIFT };

/* WAY is the offset to the chosen mate, or zero if there is none. */
enum { URGE, WAY };

static bool is_fit(const struct animal *me, int slot)
{
    struct vitals vitals = vitals_of(me, slot);
    return !vitals.dormant && vitals.age >= setting(me, ADULT_AGE) &&
           vitals.energy > setting(me, RESERVE);
}

/* Finds the most attractive mate within the radius whose urge is at least `urge`. */
static bool choose(const struct animal *me, float radius, float urge, struct neighbor *chosen)
{
    struct neighbors near = neighbors_of_own_kind(me, radius);
    float best = -INFINITY;
    for (int i = 0; i < near.count; i++) {
        struct neighbor other = neighbor_at(me, near, i);
        if (!is_fit(me, other.slot) || neighbor_memory(me, &other, URGE) < urge) {
            continue;
        }
        struct vitals vitals = vitals_of(me, other.slot);
        float attraction = setting(me, CHOOSINESS) * (vitals.speed + vitals.sight) -
                           other.distance / larger(setting(me, RADIUS), TINY);
        if (attraction > best) {
            best = attraction;
            *chosen = other;
        }
    }
    return best > -INFINITY;
}

static vec3s way_to_mate(const struct animal *me)
{
    if (every_so_often(me, setting(me, INTERVAL), "look for a mate")) {
        struct neighbor chosen = {0};
        return choose(me, setting(me, RADIUS), 0, &chosen) ? chosen.offset : vector_zero();
    }
    vec3s way = recall_vector(me, WAY);
    return vector_is_zero(way) ? way : vector_add_scaled(way, me->velocity, -me->dt);
}

static vec3s mate(struct animal *me)
{
    vec3s way = is_fit(me, me->slot) ? way_to_mate(me) : vector_zero();
    remember_vector(me, WAY, way);
    if (!vector_is_zero(way)) {
        me->activity = ACTIVITY_COURTING;
    }
    return vector_scale(steer(me, way), me->memory[URGE]);
}

static void court(struct animal *me)
{
    me->memory[URGE] = smaller(me->memory[URGE] + me->dt / setting(me, URGE_TIME), 1);
    struct neighbor partner = {0};
    if (me->memory[URGE] < 1 || !is_fit(me, me->slot) ||
        !choose(me, setting(me, REACH), 1, &partner)) {
        return;
    }
    struct dice dice = dice_for(me, "mate");
    bool success =
        dice_chance(&dice, setting(me, CHANCE)) && breed(me, &partner, setting(me, GIFT));
    me->memory[URGE] = success ? 0 : setting(me, SETBACK);
    set_neighbor_memory(me, &partner, URGE, me->memory[URGE]);
}

STEER_EACH(mate)

const struct rule mate_rule = {
    .name = "mate",
    .help = "seek an attractive mate, and breed",
    .settings =
        {
            [RADIUS] = RADIUS_SETTING("radius", "30", "how far off it notices a mate"),
            [INTERVAL] = NUMBER("interval", "0.5", 0, 1000, 0.1, "s", "mean time between looks"),
            [REACH] = RADIUS_SETTING("reach", "2", "two mate from this close"),
            [URGE_TIME] =
                NUMBER("urge_time", "3", 0.01, 1e6, 0.5, "s", "time for the urge to fill"),
            [CHANCE] = NUMBER("chance", "0.7", 0, 1, 0.05, "share", "how often a try works"),
            [SETBACK] =
                NUMBER("setback", "0.5", 0, 1, 0.1, "share", "the urge left after a failure"),
            [CHOOSINESS] = NUMBER("choosiness", "1", 0, 100, 0.25, "times",
                                  "how much speed and sight attract"),
            [ADULT_AGE] = NUMBER("adult_age", "5", 0, 1e6, 1, "s", "the youngest that mates"),
            [RESERVE] = NUMBER("reserve", "0.6", 0, 1, 0.05, "energy", "it mates only with more"),
            [GIFT] =
                NUMBER("gift", "0.25", 0, 1, 0.05, "energy", "what each parent gives the child"),
        },
    .memory = {"urge", "x", "y", "z"},
    .steer = mate_each,
    .live = court,
};
