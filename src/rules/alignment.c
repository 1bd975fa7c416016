/* Alignment: go the way that neighbors of your own kind are going.
 *
 *     steer(mean of their velocities)
 *
 * Only the direction matters to steer, so the sum serves as well as the mean.
 * Try: switch it off. The school stays together, but mills about like gnats. */
#include "sim/rule.h"

static vec3s alignment(struct animal *me)
{
    return steer(me, sensed(me, SENSE_FLOW).total);
}

STEER_EACH(alignment)

const struct rule alignment_rule = {
    .name = "alignment",
    .help = "steer the way neighbors go",
    .settings = {RADIUS_SETTING("radius", "5", "how far off it copies others")},
    .wants = {[SENSE_FLOW] = "radius"},
    .steer = alignment_each,
};
