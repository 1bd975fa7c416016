/* Turning a unit vector. Nothing here branches, so the compiler can turn several at once. */
#pragma once

#include "base/trig.h"
#include "base/vector.h"

/* The same compass direction, with no climb or dive. */
static inline vec3s direction_leveled(vec3s direction)
{
    direction.y = 0;
    return vector_choose(vector_is_zero(direction), vector(1, 0, 0), vector_unit(direction));
}

/* Some unit vector at right angles to `direction`. */
static inline vec3s direction_beside(vec3s direction, bool flat)
{
    bool is_steep = fabsf(direction.y) > 0.9F;
    vec3s axis = vector_choose(flat | is_steep, vector(0, 0, 1), vector(0, 1, 0));
    return vector_unit(vector_cross(axis, direction));
}

/* `direction`, turned towards `side`, which is at right angles to it. */
static inline vec3s direction_rotated(vec3s direction, vec3s side, float radians)
{
    vec3s ahead = vector_scale(direction, trig_cosine(radians));
    return vector_unit(vector_add_scaled(ahead, side, trig_sine(radians)));
}

/* `from`, turned towards `to` by `radians` at most. */
static inline vec3s direction_turned(vec3s from, vec3s to, float radians, bool flat)
{
    vec3s side = vector_across(to, from);
    side = vector_choose(vector_dot(side, side) > 1e-10F, vector_unit(side),
                         direction_beside(from, flat));
    bool gets_there = (radians >= PI) | (vector_dot(from, to) >= trig_cosine(radians));
    vec3s turned = vector_choose(gets_there, to, direction_rotated(from, side, radians));
    return vector_choose(vector_is_zero(to), from, turned);
}
