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
