#include "base/trig.h"

#define LOGARITHM_OF_TWO 0.69314718055994530942

float trig_logarithm(float value)
{
    /* frexp is exact. For its result m, log m = 2 (r + r^3/3 + ...) with r = (m - 1) / (m + 1). */
    int exponent = 0;
    double mantissa = frexpf(value, &exponent);
    double ratio = (mantissa - 1) / (mantissa + 1);
    double power = ratio;
    double sum = 0;
    for (int odd = 1; odd <= 15; odd += 2) {
        sum += power / odd;
        power *= ratio * ratio;
    }
    return (float)(2 * sum + exponent * LOGARITHM_OF_TWO);
}
