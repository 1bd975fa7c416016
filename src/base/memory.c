#include "base/memory.h"

#include <stdio.h>
#include <string.h>

#include "base/status.h"

static _Noreturn void give_up(void)
{
    fputs("shoal: out of memory; try fewer animals\n", stderr);
    exit(STATUS_SYSTEM);
}

void *memory_allocate(size_t count, size_t size)
{
    void *items = calloc(count > 0 ? count : 1, size);
    if (items == NULL) {
        give_up();
    }
    return items;
}

void *memory_resize(void *items, size_t count, size_t size)
{
    void *resized = reallocarray(items, count > 0 ? count : 1, size);
    if (resized == NULL) {
        give_up();
    }
    return resized;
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
