/* Sorting by keys that are whole numbers, which is much quicker than qsort. */
#pragma once

#include <stdint.h>

/* Puts the items in the order of keys[item], lowest first. Equal ones keep their order. `spare` is
 * as long as `items`, and gets overwritten. */
void sort_by_keys(int *items, int count, const uint32_t *keys, int *spare);
