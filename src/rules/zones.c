/* Zones, after Couzin et al. 2002: three shells round the animal, and the innermost comes first.
 *
 *     anyone within repel_radius:  steer(-(sum of the directions to them))
 *     otherwise:                   steer(unit(O) + unit(A))
 *
 * O adds up the headings within align_radius, and its own. A adds up the directions to those
 * between there and attract_radius.
 * Try: in the preset `zones`, raise align_radius from 1 to 5: swarm, mill, school. */
#include "sim/rule.h"

static vec3s zones(struct animal *me)
{
    struct sum too_close = sensed(me, SENSE_REPEL);
    if (too_close.count > 0) {
        return steer(me, vector_scale(too_close.total, -1));
    }
    struct sum beside = sensed(me, SENSE_ALIGN);
    vec3s headings = vector_add_scaled(beside.total, me->heading, smaller(beside.count, 1));
    vec3s company = sensed(me, SENSE_ATTRACT).total;
    return steer(me, vector_add(vector_unit(headings), vector_unit(company)));
}

STEER_EACH(zones)

const struct rule zones_rule = {
    .name = "zones",
    .help = "repel, align or attract, by distance",
    .settings = {RADIUS_SETTING("repel_radius", "1", "it turns from anyone this close"),
                 RADIUS_SETTING("align_radius", "2", "it lines up with those this close"),
                 RADIUS_SETTING("attract_radius", "14", "it is drawn to those this close")},
    .wants = {[SENSE_REPEL] = "repel_radius",
              [SENSE_ALIGN] = "align_radius",
              [SENSE_ATTRACT] = "attract_radius"},
    .steer = zones_each,
};
