/* Spring: hold one distance from each neighbor, as if tied to it by a spring.
 *
 *     mean of (d - distance) * direction to it  +  damping * (their mean velocity - mine)
 *
 * The pull is one-way, and has no limit. Without damping the springs only gain energy.
 * Try: in `minnows`, set neighbors to nearest and see the darting school settle into a lattice. */
#include "sim/rule.h"

enum { DISTANCE, DAMPING, RADIUS };

static vec3s spring(struct animal *me)
{
    struct neighbors tied = neighbors_heeded(me, setting(me, RADIUS));
    vec3s total = vector_zero();
    for (int i = 0; i < tied.count; i++) {
        struct neighbor other = neighbor_at(me, tied, i);
        float stretch = other.distance - setting(me, DISTANCE);
        total = vector_add_scaled(total, vector_unit(other.offset), stretch);
        total = vector_add_scaled(total, vector_subtract(other.velocity, me->velocity),
                                  setting(me, DAMPING));
    }
    return vector_scale(total, 1 / larger((float)tied.count, 1));
}

STEER_EACH(spring)

const struct rule spring_rule = {
    .name = "spring",
    .help = "hold one distance from each neighbor",
    .settings = {[DISTANCE] =
                     NUMBER("distance", "1", 0, 1e6, 0.25, "units", "the distance to hold"),
                 [DAMPING] = NUMBER("damping", "0.2", 0, 100, 0.05, "1/s",
                                    "how much it matches their velocity"),
                 [RADIUS] = RADIUS_SETTING("radius", "3", "its reach, if neighbors is radius")},
    .steer = spring_each,
};
