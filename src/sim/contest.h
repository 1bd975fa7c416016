/* The animals that can reach prey or food in this tick, in the order in which they may take it: the
 * nearest first, and equally near ones in an order that dice decide. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct contender {
    float distance;
    uint64_t roll; /* of its dice; no two animals get the same in one tick */
    int slot;
    int rule;
};

/* A binary heap. Its memory is kept from tick to tick. */
struct contest {
    struct contender *contenders;
    int count;
    int capacity;
};

void contest_add(struct contest *contest, struct contender contender);

/* Takes out the contender whose turn is next. The contest must not be empty. */
struct contender contest_next(struct contest *contest);
void contest_free(struct contest *contest);
