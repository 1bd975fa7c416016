/* Depth: keep to one height, as many fish keep to one layer of the sea.
 *
 *     (0, stiffness * (height - my y), 0), and no stronger than max_force
 *
 * Try: shoal boids --set fish.depth=on --set depth.height=20 */
#include "sim/rule.h"

/* The places of the settings in the list below. */
enum { HEIGHT, STIFFNESS };

static vec3s depth(struct animal *me)
{
    float gap = setting(me, HEIGHT) - me->position.y;
    return vector_clip(vector(0, setting(me, STIFFNESS) * gap, 0), me->max_force);
}

STEER_EACH(depth)

/* The file depth.c has to define depth_rule. */
const struct rule depth_rule = {
    .name = "depth",
    .help = "keep to one height",
    .settings =
        {
            /* Each has a name, a default, its lowest and highest, a step, a unit and help. */
            [HEIGHT] = NUMBER("height", "10", 0, 1000, 1, "units", "the height to keep"),
            [STIFFNESS] =
                NUMBER("stiffness", "2", 0, 100, 0.5, "1/s^2", "the pull for each unit off"),
        },
    .steer = depth_each,
};
