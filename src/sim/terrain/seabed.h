/* The ground: a height for each x and z, made of a few waves that cross. */
#pragma once

#include <stdint.h>

#include "base/shape.h"

#define SEABED_WAVES 3

struct seabed {
    float mean_height; /* 0 for no ground at all */
    struct {
        float height;
        float along_x; /* radians per unit */
        float along_z;
        float phase;
    } waves[SEABED_WAVES];
};

struct seabed seabed_make(float mean_height, float roughness, int64_t seed);
float seabed_height(const struct seabed *seabed, float x, float z);

/* Lowers each of `heights` to that of the ground at its x and this z, if the ground is lower. */
void seabed_lower_to(const struct seabed *seabed, const float *xs, float z, float *restrict heights,
                     int count);

/* Measured to the slope under the point, which is close to exact while slopes are gentle. Whether
 * the point is above the ground or below it is always exact. */
struct surface seabed_surface(const struct seabed *seabed, vec3s point);

/* No point of the ground is higher than this. */
float seabed_top(const struct seabed *seabed);
