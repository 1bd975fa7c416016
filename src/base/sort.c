#include "base/sort.h"

#include <string.h>

#include "base/wide.h"

#define SHORT_LIST 128
#define SHORT_DIGIT 8 /* bits */
#define LONG_DIGIT 11

/* Each item's place is found by counting those that come before it. That is many comparisons, but
 * they are made several at once and have no branch to mispredict. */
static void sort_short_list(int *items, int count, const uint32_t *keys, int *unsorted)
{
    uint32_t listed_keys[SHORT_LIST];
    uint8_t ties[SHORT_LIST] = {0};
    for (int i = 0; i < count; i++) {
        unsorted[i] = items[i];
        listed_keys[i] = keys[items[i]];
    }
    for (int i = 0; i < count; i++) {
        int lower = 0;
        for (int other = 0; other < count; other++) {
            lower += listed_keys[other] < listed_keys[i];
        }
        items[lower + ties[lower]++] = unsorted[i];
    }
}

static void sort_by_digit(const uint32_t *keys, int shift, int bits, const int *from, int *to,
                          int count)
{
    uint32_t highest = (1U << bits) - 1;
    int starts[(1 << LONG_DIGIT) + 1];
    memset(starts, 0, (highest + 2) * sizeof *starts);
    for (int i = 0; i < count; i++) {
        starts[(keys[from[i]] >> shift & highest) + 1]++;
    }
    for (uint32_t digit = 0; digit < highest; digit++) {
        starts[digit + 1] += starts[digit];
    }
    for (int i = 0; i < count; i++) {
        to[starts[keys[from[i]] >> shift & highest]++] = from[i];
    }
}

/* A radix sort, lowest digit first. Long digits need fewer passes but more buckets, so they pay
 * only for many items. */
static void sort_long_list(int *items, int count, const uint32_t *keys, int *spare)
{
    uint64_t key_bits = 0;
    for (int i = 0; i < count; i++) {
        key_bits |= keys[items[i]];
    }
    int bits = count < 1 << SHORT_DIGIT ? SHORT_DIGIT : LONG_DIGIT;
    for (int shift = 0; key_bits >> shift != 0; shift += bits) {
        memcpy(spare, items, (size_t)count * sizeof *items);
        sort_by_digit(keys, shift, bits, spare, items, count);
    }
}

WIDE_LOOPS void sort_by_keys(int *items, int count, const uint32_t *keys, int *spare)
{
    if (count <= SHORT_LIST) {
        sort_short_list(items, count, keys, spare);
    } else {
        sort_long_list(items, count, keys, spare);
    }
}
