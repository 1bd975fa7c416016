#include "base/trig.h"

#include <stdbool.h>

/* Beyond this, e to the power is infinity or 0 as a double. */
#define LARGEST_POWER 750
#define MOST_MULTIPLICATIONS 64

static double logarithm(double value)
{
    /* frexp is exact. */
    int exponent = 0;
    double mantissa = frexp(value, &exponent);
    return trig_logarithm_series(mantissa, exponent, 31);
}

/* Doublings are taken out first, since ldexp does those exactly and the series is then short. */
double trig_exponential(double power)
{
    if (fabs(power) > LARGEST_POWER) {
        return power > 0 ? INFINITY : 0;
    }
    int doublings = (int)(power / TRIG_LOGARITHM_OF_TWO + copysign(0.5, power));
    double rest = power - doublings * TRIG_LOGARITHM_OF_TWO;
    double series = 1;
#pragma GCC unroll 12
    for (int term = 12; term > 0; term--) {
        series = 1 + rest * (1.0 / term) * series;
    }
    return ldexp(series, doublings);
}

double trig_power(double base, double power)
{
    bool is_whole = power == floor(power);
    if (is_whole && fabs(power) <= MOST_MULTIPLICATIONS) {
        double product = 1;
        for (int i = 0; i < (int)fabs(power); i++) {
            product *= base;
        }
        return power < 0 ? 1 / product : product;
    }
    if (base == 0 || (base < 0 && !is_whole)) {
        return base == 0 && power > 0 ? 0 : NAN;
    }
    double size = fabs(base) == 1 ? 1 : trig_exponential(power * logarithm(fabs(base)));
    return base < 0 && fmod(power, 2) != 0 ? -size : size;
}

double trig_angle(double x, double y)
{
    if (y == 0) {
        return x < 0 ? HALF_TURN : 0;
    }
    double longer = fmax(fabs(x), fabs(y));
    double along = fabs(x) / longer;
    double across = fabs(y) / longer;
    /* Adding the point's distance to its x halves its angle. An eighth needs only a short series:
     * atan t = t - t^3/3 + t^5/5 - ... */
    for (int halving = 0; halving < 3; halving++) {
        along += sqrt(along * along + across * across);
    }
    double tangent = across / along;
    double power = tangent;
    double eighth = 0;
    for (int odd = 1; odd <= 19; odd += 2) {
        eighth += power / odd;
        power *= -tangent * tangent;
    }
    return copysign(x < 0 ? HALF_TURN - 8 * eighth : 8 * eighth, y);
}
