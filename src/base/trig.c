#include "base/trig.h"

#include <math.h>
#include <stdint.h>

#define HALF_TURN 3.14159265358979323846
#define LOGARITHM_OF_TWO 0.69314718055994530942

static double sine(double radians)
{
    /* Each half turn only flips the sign, so the series is needed from -90 to 90 degrees. */
    double turns = radians * (1 / HALF_TURN);
    int64_t half_turns = (int64_t)(turns + (turns < 0 ? -0.5 : 0.5));
    double x = radians - (double)half_turns * HALF_TURN;
    double square = x * x;
    double series = 1 - square * (1.0 / (12 * 13));
    series = 1 - square * (1.0 / (10 * 11)) * series;
    series = 1 - square * (1.0 / (8 * 9)) * series;
    series = 1 - square * (1.0 / (6 * 7)) * series;
    series = 1 - square * (1.0 / (4 * 5)) * series;
    series = 1 - square * (1.0 / (2 * 3)) * series;
    return (half_turns % 2 == 0 ? x : -x) * series;
}

float trig_sine(float radians)
{
    return (float)sine(radians);
}

float trig_cosine(float radians)
{
    return (float)sine(radians + HALF_TURN / 2);
}

float trig_radians(float degrees)
{
    return (float)(degrees * (HALF_TURN / 180));
}

float trig_logarithm(float value)
{
    /* frexp is exact. For its result m, log m = 2 (r + r^3/3 + ...) with r = (m - 1) / (m + 1). */
    int exponent = 0;
    double mantissa = frexp(value, &exponent);
    double ratio = (mantissa - 1) / (mantissa + 1);
    double power = ratio;
    double sum = 0;
    for (int odd = 1; odd <= 15; odd += 2) {
        sum += power / odd;
        power *= ratio * ratio;
    }
    return (float)(2 * sum + exponent * LOGARITHM_OF_TWO);
}
