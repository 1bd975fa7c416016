/* Sines, angles, powers and logarithms from + - * / alone. The C library's versions give different
 * bits on different processors, and one bit is enough to send a flock another way. */
#pragma once

#include <math.h>
#include <stdint.h>
#include <string.h>

#define HALF_TURN 3.14159265358979323846
#define TRIG_LOGARITHM_OF_TWO 0.69314718055994530942

/* How a double is stored. */
#define TRIG_MANTISSA_BITS 52
#define TRIG_EXPONENT_OF_A_HALF 1022

static inline double trig_series(double radians)
{
    /* Each half turn only flips the sign, so the series is needed from -90 to 90 degrees. */
    double turns = radians * (1 / HALF_TURN);
    double half_turns = trunc(turns + copysign(0.5, turns)) + 0.0; /* so never -0 */
    double sign = trunc(half_turns / 2) == half_turns / 2 ? 1 : -1;
    double x = radians - half_turns * HALF_TURN;
    double square = x * x;
    double series = 1 - square * (1.0 / (12 * 13));
    series = 1 - square * (1.0 / (10 * 11)) * series;
    series = 1 - square * (1.0 / (8 * 9)) * series;
    series = 1 - square * (1.0 / (6 * 7)) * series;
    series = 1 - square * (1.0 / (4 * 5)) * series;
    series = 1 - square * (1.0 / (2 * 3)) * series;
    return sign * x * series;
}

static inline float trig_sine(float radians)
{
    return (float)trig_series(radians);
}

static inline float trig_cosine(float radians)
{
    return (float)trig_series(radians + HALF_TURN / 2);
}

static inline float trig_radians(float degrees)
{
    return (float)(degrees * (HALF_TURN / 180));
}

/* The logarithm of mantissa * 2^exponent, for a mantissa from 0.5 to 1. The series goes up to the
 * power `last`, and each term adds about one digit. */
static inline double trig_logarithm_series(double mantissa, int exponent, int last)
{
    /* log m = 2 (r + r^3/3 + ...) with r = (m - 1) / (m + 1). */
    double ratio = (mantissa - 1) / (mantissa + 1);
    double power = ratio;
    double sum = 0;
#pragma GCC unroll 8
    for (int odd = 1; odd <= last; odd += 2) {
        sum += power / odd;
        power *= ratio * ratio;
    }
    return 2 * sum + exponent * TRIG_LOGARITHM_OF_TWO;
}

/* The natural logarithm of a number above 0. It takes the number apart by its bits and not with
 * frexp, so that the compiler can work on several at once. */
static inline float trig_logarithm(float value)
{
    double mantissa = value;
    uint64_t bits;
    memcpy(&bits, &mantissa, sizeof bits);
    int exponent = (int)(bits >> TRIG_MANTISSA_BITS) - TRIG_EXPONENT_OF_A_HALF;
    bits -= (uint64_t)exponent << TRIG_MANTISSA_BITS;
    memcpy(&mantissa, &bits, sizeof bits);
    return (float)trig_logarithm_series(mantissa, exponent, 15);
}

/* These two give infinity or NAN where there is no finite answer. */
double trig_exponential(double power);
double trig_power(double base, double power);

/* The angle of the point (x, y), from -pi to pi. The origin has the angle 0. */
double trig_angle(double x, double y);
