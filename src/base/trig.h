/* Sines, angles, powers and logarithms from + - * / alone. The C library's versions give different
 * bits on different processors, and one bit is enough to send a flock another way. */
#pragma once

#include <math.h>
#include <stdint.h>

#define HALF_TURN 3.14159265358979323846

static inline double trig_series(double radians)
{
    /* Each half turn only flips the sign, so the series is needed from -90 to 90 degrees. */
    double turns = radians * (1 / HALF_TURN);
    int64_t half_turns = (int64_t)(turns + copysign(0.5, turns));
    double x = radians - (double)half_turns * HALF_TURN;
    double square = x * x;
    double series = 1 - square * (1.0 / (12 * 13));
    series = 1 - square * (1.0 / (10 * 11)) * series;
    series = 1 - square * (1.0 / (8 * 9)) * series;
    series = 1 - square * (1.0 / (6 * 7)) * series;
    series = 1 - square * (1.0 / (4 * 5)) * series;
    series = 1 - square * (1.0 / (2 * 3)) * series;
    return (double)(1 - 2 * (half_turns & 1)) * x * series;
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

/* The natural logarithm of a number above 0. */
float trig_logarithm(float value);

/* These two give infinity or NAN where there is no finite answer. */
double trig_exponential(double power);
double trig_power(double base, double power);

/* The angle of the point (x, y), from -pi to pi. The origin has the angle 0. */
double trig_angle(double x, double y);
