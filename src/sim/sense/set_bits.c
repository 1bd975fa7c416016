#include "sim/sense/set_bits.h"

struct set_bits set_bits;

__attribute__((constructor)) static void fill_set_bits(void)
{
    for (int byte = 0; byte <= UCHAR_MAX; byte++) {
        for (int place = 0; place < CHAR_BIT; place++) {
            if (byte >> place & 1) {
                set_bits.places[byte][set_bits.counts[byte]++] = place;
            }
        }
    }
}
