/* Allocation that cannot fail: without memory the program says so and ends with status 3. */
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Returns what a library function allocated, or ends the program if that is NULL. */
void *memory_checked(void *allocated) __attribute__((returns_nonnull));

/* Zeroed memory for `count` items. */
void *memory_allocate(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *items, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *items, size_t count, size_t size) __attribute__((returns_nonnull));

/* Makes room for one more item in a list of `count`. The capacity doubles at each power of two, so
 * a list need not store it. memory_copy allocates the same capacity. */
void *memory_grow(void *items, int count, size_t size) __attribute__((returns_nonnull));

#define NEW(type, count) ((type *)memory_allocate((size_t)(count), sizeof(type)))
#define RESIZE(items, count) ((items) = memory_resize(items, (size_t)(count), sizeof *(items)))
#define COPY_OF(items, count) memory_copy(items, (size_t)(count), sizeof *(items))
#define APPEND(items, count, item)                            \
    do {                                                      \
        (items) = memory_grow(items, count, sizeof *(items)); \
        (items)[count] = (item);                              \
        (count)++;                                            \
    } while (0)
