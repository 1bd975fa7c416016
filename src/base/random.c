#include "base/random.h"

#include "base/trig.h"

int dice_pick(struct dice *dice, int count)
{
    return smaller_int((int)(dice_fraction(dice) * (float)count), count - 1);
}

/* The Box-Muller transform. */
float dice_normal(struct dice *dice)
{
    float radius = sqrtf(larger(-2 * trig_logarithm(1 - dice_fraction(dice)), 0));
    return radius * trig_cosine(2 * PI * dice_fraction(dice));
}

vec3s dice_in_box(struct dice *dice, struct box box)
{
    /* One draw a statement: C leaves the order of a call's arguments to the compiler. */
    vec3s point;
    for (int axis = 0; axis < AXES; axis++) {
        point.raw[axis] = dice_between(dice, box.low.raw[axis], box.high.raw[axis]);
    }
    return point;
}

vec3s dice_in_ball(struct dice *dice, bool flat)
{
    float depth = flat ? 0 : 1;
    struct box cube = {vector(-1, -1, 0 - depth), vector(1, 1, depth)};
    for (;;) {
        vec3s point = dice_in_box(dice, cube);
        if (vector_dot(point, point) <= 1 && !vector_is_zero(point)) {
            return point;
        }
    }
}

vec3s dice_direction(struct dice *dice, bool flat)
{
    return vector_unit(dice_in_ball(dice, flat));
}
