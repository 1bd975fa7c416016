#include "sim/terrain/seabed.h"

#include "base/random.h"
#include "base/trig.h"
#include "base/wide.h"

/* The longest wave, as a multiple of the mean height. Each next wave is half as long and tall. */
#define WAVELENGTH 16.0F

struct seabed seabed_make(float mean_height, float roughness, int64_t seed)
{
    struct seabed seabed = {.mean_height = mean_height};
    struct dice dice = dice_make(seed, 0, 0, "seabed");
    float height = mean_height * roughness * 4 / 7;
    float frequency = 2 * PI / (WAVELENGTH * larger(mean_height, 0.01F));
    for (int i = 0; i < SEABED_WAVES; i++) {
        seabed.waves[i].height = height;
        seabed.waves[i].along_x = frequency * dice_between(&dice, 0.8F, 1.2F);
        seabed.waves[i].along_z = frequency * dice_between(&dice, -0.25F, 0.25F);
        seabed.waves[i].phase = dice_between(&dice, 0, 2 * PI);
        height /= 2;
        frequency *= 2;
    }
    return seabed;
}

static float wave_angle(const struct seabed *seabed, int wave, float x, float z)
{
    return seabed->waves[wave].along_x * x + seabed->waves[wave].along_z * z +
           seabed->waves[wave].phase;
}

float seabed_height(const struct seabed *seabed, float x, float z)
{
    float height = seabed->mean_height;
    for (int i = 0; i < SEABED_WAVES; i++) {
        height += seabed->waves[i].height * trig_sine(wave_angle(seabed, i, x, z));
    }
    return height;
}

WIDE_LOOPS void seabed_lower_to(const struct seabed *seabed, const float *xs, float z,
                                float *restrict heights, int count)
{
    for (int i = 0; i < count; i++) {
        heights[i] = smaller(heights[i], seabed_height(seabed, xs[i], z));
    }
}

struct surface seabed_surface(const struct seabed *seabed, vec3s point)
{
    vec3s normal = vector(0, 1, 0);
    for (int i = 0; i < SEABED_WAVES; i++) {
        float slope =
            seabed->waves[i].height * trig_cosine(wave_angle(seabed, i, point.x, point.z));
        normal.x -= slope * seabed->waves[i].along_x;
        normal.z -= slope * seabed->waves[i].along_z;
    }
    normal = vector_unit(normal);
    float above = point.y - seabed_height(seabed, point.x, point.z);
    return (struct surface){above * normal.y, normal};
}

float seabed_top(const struct seabed *seabed)
{
    float top = seabed->mean_height;
    for (int i = 0; i < SEABED_WAVES; i++) {
        top += seabed->waves[i].height;
    }
    return top;
}
