/* A set of numbers from 0 to 63, such as species or traits, as the bits of one word. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline bool in_set(uint64_t set, int member)
{
    return (set >> member & 1) != 0;
}

static inline uint64_t set_of(int member)
{
    return UINT64_C(1) << member;
}
