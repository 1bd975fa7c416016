#include "base/memory.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "base/status.h"

void *memory_checked(void *allocated)
{
    if (allocated == NULL) {
        fputs("shoal: out of memory; try fewer animals\n", stderr);
        exit(STATUS_SYSTEM);
    }
    return allocated;
}

void *memory_allocate(size_t count, size_t size)
{
    return memory_checked(calloc(count > 0 ? count : 1, size));
}

void *memory_resize(void *items, size_t count, size_t size)
{
    size_t bytes = 0;
    bool overflows = __builtin_mul_overflow(count > 0 ? count : 1, size, &bytes);
    return memory_checked(overflows ? NULL : realloc(items, bytes));
}

void *memory_copy(const void *items, size_t count, size_t size)
{
    size_t room = 1;
    while (room < count) {
        room *= 2;
    }
    void *copy = memory_allocate(room, size);
    if (count > 0) {
        memcpy(copy, items, count * size);
    }
    return copy;
}

void *memory_grow(void *items, int count, size_t size)
{
    if ((count & (count - 1)) != 0) {
        return items;
    }
    return memory_resize(items, 2 * (size_t)count, size);
}
