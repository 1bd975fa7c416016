/* The animals around a group. This is a part of vector_pass.h.
 *
 * Most candidates from the index are too far from every lane. They are filtered out first, so that
 * each sense loops only over the rest. More than fit in the list come in several batches. */
#pragma once

#include <limits.h>

#include "sim/sense/group.h"

struct shortlist {
    struct shortlist_entry {
        struct vectors offset;
        floats squared; /* NaN in the lanes for which it does not count */
    } entries[SPILL_AFTER];
    int others[SPILL_AFTER]; /* the slot that each entry is about */
    int count;
    int close[SPILL_AFTER]; /* the entries that are near enough to crowd or repel */
    int close_count;
    int batches; /* so far */

    floats limit;
    bool wraps;
    struct span *spans; /* the candidates that are still to be measured */
    struct span *spans_end;
};

/* Starts a search for those whose squared distance from any lane is below that lane's limit. */
static void shortlist_begin(struct shortlist *list, const struct group *group, floats limit)
{
    float reach = sqrtf(lanes_largest(limit));
    list->count = list->close_count = 0;
    list->batches = 0;
    list->limit = limit;
    list->wraps = group_nears_seam(group, reach);
    list->spans = list->spans_end = group->worker->spans;
    if (reach > 0) {
        list->spans_end += index_around(&group->world->index, group->slots, reach, list->spans);
    }
}

/* Local copies of the column pointers, so that the compiler knows that the loops below do not
 * change them. */
struct places {
    const float *x;
    const float *y;
    const float *z;
    struct vectors lanes;
};

LANE_FUNCTION struct places places_of(const struct group *group)
{
    const struct herd *herd = &group->world->herd;
    return (struct places){herd_numbers(herd, COLUMN_POSITION),
                           herd_numbers(herd, COLUMN_POSITION + 1),
                           herd_numbers(herd, COLUMN_POSITION + 2), group->position};
}

/* The busiest loop of the program. It stores every candidate and advances only past useful ones,
 * because a branch here would often be mispredicted. */
LANE_FUNCTION void filter_candidates(struct shortlist *list, const struct group *group, bool wraps)
{
    struct places at = places_of(group);
    floats limit = list->limit;
    struct span *span = list->spans;
    ptrdiff_t count = 0;
    while (span < list->spans_end && count < SPILL_AFTER / 2) {
        int end = smaller_int(span->end, span->first + SPILL_AFTER / 2);
        for (int other = span->first; other < end; other++) {
                        list->others[count] = other;
            vec3s there = vector(at.x[other], at.y[other], at.z[other]);

            count += lanes_any(squared_distances_to(group->world, at.lanes, there, wraps) < limit);
        }
        span->first = end;
        span += end == span->end;
    }
    list->spans = span;
    list->count = (int)count;
}

/* Fills in the entries. An animal is excluded from its own lane. */
LANE_FUNCTION void measure(struct shortlist *list, const struct group *group, bool wraps)
{
    struct places at = places_of(group);
    floats close = lanes_larger(group->limit[SENSE_CROWD], group->limit[SENSE_REPEL]);
    ints slot = group->slot;
    ptrdiff_t close_count = 0;
    for (int i = 0, count = list->count; i < count; i++) {
        int other = list->others[i];
        vec3s there = vector(at.x[other], at.y[other], at.z[other]);
        struct vectors offset = offsets_to(group->world, at.lanes, there, wraps);
        floats squared = lanes_exclude(slot == other, vectors_dot(offset, offset));
        list->entries[i].offset = offset;
        list->entries[i].squared = squared;
        list->close[close_count] = i;
        close_count += lanes_any(squared < close);
    }
    list->close_count = (int)close_count;
}

/* Fills the list with the next batch. When there is none it returns false, and keeps the last. */
static bool shortlist_next(struct shortlist *list, const struct group *group)
{
    if (list->spans == list->spans_end) {
        return false;
    }
    if (list->wraps) {
        filter_candidates(list, group, true);
        measure(list, group, true);
    } else {
        filter_candidates(list, group, false);
        measure(list, group, false);
    }
    list->batches++;
    return true;
}

/* Whether the list holds every animal within this limit, so that it can be used again. */
LANE_FUNCTION bool shortlist_holds_all(const struct shortlist *list, floats limit)
{
    return list->batches <= 1 && list->spans == list->spans_end && !lanes_any(limit > list->limit);
}

/* Call it for each new group. */
LANE_FUNCTION void shortlist_forget(struct shortlist *list)
{
    list->batches = INT_MAX;
}

/* Leaves the first batch of those within the limit in the list, and searches only if need be. */
LANE_FUNCTION void shortlist_cover(struct shortlist *list, const struct group *group, floats limit)
{
    if (!shortlist_holds_all(list, limit)) {
        shortlist_begin(list, group, limit);
        shortlist_next(list, group);
    }
}
