#include "sim/contest.h"

#include "base/memory.h"

#define FIRST_CAPACITY 64

static bool goes_before(const struct contender *a, const struct contender *b)
{
    if (a->distance != b->distance) {
        return a->distance < b->distance;
    }
    return a->roll != b->roll ? a->roll < b->roll : a->rule < b->rule;
}

void contest_add(struct contest *contest, struct contender contender)
{
    if (contest->count == contest->capacity) {
        contest->capacity = contest->capacity > 0 ? 2 * contest->capacity : FIRST_CAPACITY;
        RESIZE(contest->contenders, contest->capacity);
    }
    struct contender *heap = contest->contenders;
    int place = contest->count++;
    while (place > 0 && goes_before(&contender, &heap[(place - 1) / 2])) {
        heap[place] = heap[(place - 1) / 2];
        place = (place - 1) / 2;
    }
    heap[place] = contender;
}

struct contender contest_next(struct contest *contest)
{
    struct contender *heap = contest->contenders;
    struct contender next = heap[0];
    struct contender last = heap[--contest->count];
    int place = 0;
    for (int child = 1; child < contest->count; child = 2 * place + 1) {
        if (child + 1 < contest->count && goes_before(&heap[child + 1], &heap[child])) {
            child++;
        }
        if (!goes_before(&heap[child], &last)) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return next;
}

void contest_free(struct contest *contest)
{
    free(contest->contenders);
}
