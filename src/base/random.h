/* Random numbers with no shared state. Each generator, or `dice`, is made afresh from the seed, the
 * tick, an animal's id and a purpose, so switching one rule never changes what the others draw. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/trig.h"
#include "base/vector.h"

struct dice {
    uint64_t state;
};

/* Mixes `value` into `hash`, with the finishing steps of the SplitMix64 generator. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value)
{
    uint64_t mixed = (hash ^ value) + 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31);
}

/* FNV-1a. */
static inline uint64_t hash_text(const char *text)
{
    uint64_t hash = 0xCBF29CE484222325U;
    size_t length = strlen(text);
    /* Unrolled, it is worked out by the compiler for a constant text. */
#pragma GCC unroll 16
    for (size_t i = 0; i < length; i++) {
        hash = (hash ^ (unsigned char)text[i]) * 0x100000001B3U;
    }
    return hash;
}

static inline struct dice dice_make(int64_t seed, int64_t tick, uint32_t id, const char *purpose)
{
    uint64_t state = hash_mix(hash_text(purpose), (uint64_t)seed);
    state = hash_mix(state, (uint64_t)tick);
    return (struct dice){hash_mix(state, id)};
}

/* From 0 up to, but not including, 1. */
static inline float dice_fraction(struct dice *dice)
{
    dice->state = hash_mix(dice->state, 0);
    return (float)(int32_t)(dice->state >> 40) * 0x1p-24F;
}

static inline float dice_between(struct dice *dice, float low, float high)
{
    return low + (high - low) * dice_fraction(dice);
}

/* True with the given chance, from 0 to 1. */
static inline bool dice_chance(struct dice *dice, float chance)
{
    return dice_fraction(dice) < chance;
}

/* From 0 to count - 1. */
static inline int dice_pick(struct dice *dice, int count)
{
    return smaller_int((int)(dice_fraction(dice) * (float)count), count - 1);
}

/* A bell curve with mean 0 and standard deviation 1, by the Box-Muller transform. */
static inline float dice_normal(struct dice *dice)
{
    float radius = sqrtf(larger(-2 * trig_logarithm(1 - dice_fraction(dice)), 0));
    return radius * trig_cosine(2 * PI * dice_fraction(dice));
}

static inline vec3s dice_in_box(struct dice *dice, struct box box)
{
    /* Each draw is a statement of its own, because C lets the compiler evaluate a call's arguments
     * in any order. */
    vec3s point;
    for (int axis = 0; axis < AXES; axis++) {
        point.raw[axis] = dice_between(dice, box.low.raw[axis], box.high.raw[axis]);
    }
    return point;
}

/* A point in the ball of radius 1; in its disc at z = 0 if `flat`. */
static inline vec3s dice_in_ball(struct dice *dice, bool flat)
{
    float depth = flat ? 0 : 1;
    struct box cube = {vector(-1, -1, 0 - depth), vector(1, 1, depth)};
    for (;;) {
        vec3s point = dice_in_box(dice, cube);
        if (vector_dot(point, point) <= 1 && !vector_is_zero(point)) {
            return point;
        }
    }
}

/* A unit vector, with no direction favoured. */
static inline vec3s dice_direction(struct dice *dice, bool flat)
{
    return vector_unit(dice_in_ball(dice, flat));
}
