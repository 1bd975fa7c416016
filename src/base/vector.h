/* Vectors and small sums, on top of cglm.
 *
 * x runs along the wall, y is up and z goes away from the glass.
 *
 * Only + - * / and the square root appear here, because those give the same bits on every
 * processor. Nothing here branches, so the compiler can work on several animals at once. */
#pragma once

#include <cglm/struct/vec3.h>
#include <float.h>
#include <math.h>
#include <stdbool.h>

#ifdef __FAST_MATH__
#error "fast-math changes results from one machine to the next; remove it from CFLAGS"
#endif

#if FLT_EVAL_METHOD != 0
#error "x87 arithmetic keeps extra bits, which changes results; add -msse2 -mfpmath=sse to CFLAGS"
#endif

#define AXES 3
#define PI 3.14159265358979323846F

/* A squared length below this counts as no length at all. */
#define TINY 1e-30F

static inline float smaller(float a, float b)
{
    return a < b ? a : b;
}

static inline float larger(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp(float value, float low, float high)
{
    return smaller(larger(value, low), high);
}

static inline int smaller_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return larger_int(smaller_int(value, high), low);
}

/* The first, if several are equal. */
static inline int place_of_greatest(const int *values, int count)
{
    int greatest = 0;
    for (int i = 1; i < count; i++) {
        greatest = values[i] > values[greatest] ? i : greatest;
    }
    return greatest;
}

static inline vec3s vector(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

static inline vec3s vector_zero(void)
{
    return vector(0, 0, 0);
}

/* holds ? yes : no, part by part, which the compiler can do without a branch. */
static inline vec3s vector_choose(bool holds, vec3s yes, vec3s no)
{
    return vector(holds ? yes.x : no.x, holds ? yes.y : no.y, holds ? yes.z : no.z);
}

static inline vec3s vector_add(vec3s a, vec3s b)
{
    return glms_vec3_add(a, b);
}

static inline vec3s vector_subtract(vec3s a, vec3s b)
{
    return glms_vec3_sub(a, b);
}

static inline vec3s vector_scale(vec3s a, float factor)
{
    return glms_vec3_scale(a, factor);
}

/* a + b * factor */
static inline vec3s vector_add_scaled(vec3s a, vec3s b, float factor)
{
    return vector_add(a, vector_scale(b, factor));
}

static inline float vector_dot(vec3s a, vec3s b)
{
    return glms_vec3_dot(a, b);
}

static inline vec3s vector_cross(vec3s a, vec3s b)
{
    return glms_vec3_cross(a, b);
}

static inline float vector_length(vec3s a)
{
    return sqrtf(vector_dot(a, a));
}

static inline float vector_distance(vec3s a, vec3s b)
{
    return vector_length(vector_subtract(a, b));
}

static inline bool vector_is_zero(vec3s a)
{
    return vector_dot(a, a) <= TINY;
}

/* The vector scaled to length 1, or zero for a zero vector. cglm's own function has a threshold
 * that differs between its versions. */
static inline vec3s vector_unit(vec3s a)
{
    float squared = vector_dot(a, a);
    float factor = 1 / sqrtf(larger(squared, TINY));
    return vector_scale(a, squared > TINY ? factor : 0);
}

/* The vector, shortened to `limit` if it is longer. */
static inline vec3s vector_clip(vec3s a, float limit)
{
    float length = larger(vector_length(a), TINY);
    return vector_scale(a, smaller(limit / length, 1));
}

/* What is left of `a` without its part along the unit vector `direction`. */
static inline vec3s vector_across(vec3s a, vec3s direction)
{
    return vector_add_scaled(a, direction, -vector_dot(a, direction));
}

/* `a` bounced off a surface whose unit normal is `normal`. */
static inline vec3s vector_reflect(vec3s a, vec3s normal)
{
    return vector_add_scaled(a, normal, -2 * vector_dot(a, normal));
}

/* The point that lies `share` of the way from a to b. */
static inline vec3s vector_between(vec3s a, vec3s b, float share)
{
    return vector_add_scaled(a, vector_subtract(b, a), share);
}

struct box {
    vec3s low;
    vec3s high;
};
