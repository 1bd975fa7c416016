/* Numbers side by side, one in each of LANES lanes, which the processor works on all at once.
 *
 * + - * / act on each lane. A comparison gives a mask: -1, all bits set, in the lanes where it
 * holds and 0 in the others. Lanes cannot take different branches, so masks do the work of `if`.
 *
 * Define LANES before including this. With 8 it needs AVX2 and FMA; with 4 it builds anywhere. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/vector.h"

#define LANE_FUNCTION static inline __attribute__((always_inline))

typedef float floats __attribute__((vector_size(LANES * sizeof(float))));
typedef int32_t ints __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef uint32_t wholes __attribute__((vector_size(LANES * sizeof(uint32_t))));
typedef ints mask;

struct vectors {
    floats x;
    floats y;
    floats z;
};

LANE_FUNCTION floats lanes_of(float value)
{
    return value - (floats){0};
}

LANE_FUNCTION floats lanes_load(const void *values)
{
    floats lanes;
    memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

LANE_FUNCTION void lanes_store(void *values, floats lanes)
{
    memcpy(values, &lanes, sizeof lanes);
}

/* 0, 1, 2 and so on. */
LANE_FUNCTION ints lanes_numbered(void)
{
    static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
    return (ints)lanes_load(numbers);
}

/* where ? value : 0 */
LANE_FUNCTION floats lanes_keep(mask where, floats value)
{
    return (floats)(where & (ints)value);
}

/* where ? yes : no */
LANE_FUNCTION floats lanes_choose(mask where, floats yes, floats no)
{
    return (floats)((where & (ints)yes) | (~where & (ints)no));
}

/* Sets the masked lanes to NaN (all bits set), so that no comparison holds for them. */
LANE_FUNCTION floats lanes_exclude(mask where, floats value)
{
    return (floats)(where | (ints)value);
}

LANE_FUNCTION floats lanes_absolute(floats value)
{
    return (floats)((ints)value & INT32_MAX);
}

/* C has no operator for these, so on x86 they name the instruction. */
#if LANES == 8
#define X86(instruction) _mm256_##instruction##_ps
#elif defined(__SSE2__)
#include <xmmintrin.h>
#define X86(instruction) _mm_##instruction##_ps
#endif

/* A bit for each lane, with lane 0 the lowest. */
LANE_FUNCTION unsigned lanes_bits(mask where)
{
#ifdef X86
    return (unsigned)X86(movemask)((floats)where);
#else
    return (unsigned)((where[0] & 1) | (where[1] & 2) | (where[2] & 4) | (where[3] & 8));
#endif
}

LANE_FUNCTION bool lanes_any(mask where)
{
#ifdef X86
    return lanes_bits(where) != 0;
#else
    uint64_t halves[2];
    memcpy(halves, &where, sizeof halves);
    return (halves[0] | halves[1]) != 0;
#endif
}

LANE_FUNCTION floats lanes_smaller(floats a, floats b)
{
#ifdef X86
    return X86(min)(a, b);
#else
    return lanes_choose(a < b, a, b);
#endif
}

LANE_FUNCTION floats lanes_larger(floats a, floats b)
{
#ifdef X86
    return X86(max)(a, b);
#else
    return lanes_choose(a > b, a, b);
#endif
}

LANE_FUNCTION floats lanes_root(floats value)
{
#ifdef X86
    return X86(sqrt)(value);
#else
    return (floats){sqrtf(value[0]), sqrtf(value[1]), sqrtf(value[2]), sqrtf(value[3])};
#endif
}

LANE_FUNCTION float lanes_largest(floats value)
{
#if LANES == 8
    value = lanes_larger(value, _mm256_permute2f128_ps(value, value, 1)); /* the halves, swapped */
#endif
    return larger(larger(value[0], value[1]), larger(value[2], value[3]));
}

/* A double holds a sum of whole numbers exactly, even with every animal in it. */
LANE_FUNCTION void lanes_add_to(double totals[LANES], ints value)
{
    for (int lane = 0; lane < LANES; lane++) {
        totals[lane] += value[lane];
    }
}

/* The same vector in every lane. */
LANE_FUNCTION struct vectors vectors_of(vec3s value)
{
    return (struct vectors){lanes_of(value.x), lanes_of(value.y), lanes_of(value.z)};
}

LANE_FUNCTION floats vectors_dot(struct vectors a, struct vectors b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* The squared length, whose last bit may differ between processors. It must not reach a result. */
LANE_FUNCTION floats vectors_rough_square(struct vectors a)
{
#if LANES == 8
    return _mm256_fmadd_ps(a.x, a.x, _mm256_fmadd_ps(a.y, a.y, a.z * a.z));
#else
    return vectors_dot(a, a);
#endif
}
