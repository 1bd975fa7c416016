/* Which bits are set in each value of a byte. With this, the lanes that passed a test are listed
 * without a loop or a branch. It is filled before main begins, and never changes. */
#pragma once

#include <limits.h>
#include <stdint.h>

struct set_bits {
    _Alignas(32) int32_t places[UCHAR_MAX + 1][CHAR_BIT]; /* lowest first, and then zeros */
    uint8_t counts[UCHAR_MAX + 1];
};

extern struct set_bits set_bits;
