/* Perch: now and then leave the flock for the nearest flower, land, sip a while, and take off.
 *
 *     on the way: (a velocity that slows as the flower nears - my velocity), claiming the tick
 *
 * It gives up on a flower that it cannot reach in time, and on one that it is driven off.
 * Try: shorten the interval, and graph `perched`. */
#include "sim/rule.h"

enum { INTERVAL, RADIUS, SIP, REACH };

/* FLOWER is the flower's number + 1, or 0 in free flight. */
enum { FLOWER, SIP_LEFT, PATIENCE };

#define PATIENCE_SECONDS 12.0F
#define ARRIVAL_SECONDS 0.4F

static bool way_to_flower(const struct animal *me, vec3s *offset)
{
    return flower_offset(me, (int)clamp(me->memory[FLOWER], 0, NO_LIMIT) - 1, offset);
}

static vec3s perch(struct animal *me)
{
    vec3s offset;
    if (!way_to_flower(me, &offset)) {
        return vector_zero();
    }
    me->claims = true;
    if (vector_length(offset) <= setting(me, REACH)) {
        me->activity = ACTIVITY_PERCHED;
        return vector_zero();
    }
    me->activity = ACTIVITY_LANDING;
    vec3s desired = vector_clip(vector_scale(offset, 1 / ARRIVAL_SECONDS), me->max_speed);
    vec3s change = vector_scale(vector_subtract(desired, me->velocity), 2 / ARRIVAL_SECONDS);
    return vector_clip(change, me->max_force);
}

static void land(struct animal *me)
{
    struct dice dice = dice_for(me, "sip");
    me->memory[SIP_LEFT] = setting(me, SIP) * dice_between(&dice, 0.5F, 1.5F) + me->dt;
    report_landing(me);
}

static void visit_flowers(struct animal *me)
{
    vec3s offset;
    if (!way_to_flower(me, &offset)) {
        bool thirsty = every_so_often(me, setting(me, INTERVAL), "perch");
        me->memory[FLOWER] = thirsty ? (float)flower_nearest(me, setting(me, RADIUS)) + 1 : 0;
        me->memory[SIP_LEFT] = 0;
        me->memory[PATIENCE] = thirsty ? PATIENCE_SECONDS : 0;
        return;
    }
    bool sips = me->memory[SIP_LEFT] > 0;
    bool sits = me->activity == ACTIVITY_PERCHED;
    int timer = sips ? SIP_LEFT : PATIENCE;
    me->memory[timer] -= me->dt;
    if (sits && !sips) {
        land(me);
    } else if (me->memory[timer] <= 0 || (sips && !sits)) {
        me->memory[FLOWER] = 0;
    }
}

STEER_EACH(perch)

const struct rule perch_rule = {
    .name = "perch",
    .help = "now and then land on a flower",
    .settings = {[INTERVAL] = NUMBER("interval", "15", 0, 1e6, 1, "s", "mean time between visits"),
                 [RADIUS] = RADIUS_SETTING("radius", "15", "how far off it notices a flower"),
                 [SIP] = NUMBER("sip", "3", 0, 1e6, 0.5, "s", "mean time on a flower"),
                 [REACH] = RADIUS_SETTING("reach", "0.5", "it lands from this close")},
    .memory = {"flower", "sip_left", "patience"},
    .steer = perch_each,
    .live = visit_flowers,
};
