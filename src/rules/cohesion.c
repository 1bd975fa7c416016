/* Cohesion: head for the middle of the neighbors of your own kind.
 *
 *     steer(mean of their places - my place)
 *
 * Try: a small radius gives many small schools, and a large one a single big school. */
#include "sim/rule.h"

static vec3s cohesion(struct animal *me)
{
    return steer(me, sensed(me, SENSE_CENTER).total);
}

STEER_EACH(cohesion)

const struct rule cohesion_rule = {
    .name = "cohesion",
    .help = "head for the middle of neighbors",
    .settings = {RADIUS_SETTING("radius", "5", "how far off others draw it")},
    .wants = {[SENSE_CENTER] = "radius"},
    .steer = cohesion_each,
};
