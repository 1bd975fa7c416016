/* The animals around a group. This is a part of vector_pass.h.
 *
 * The candidates from the index are sifted first, so that each sense loops only over those that
 * may count. More than fit in the list come in several batches. */
#pragma once

#include <limits.h>

#include "sim/sense/sieve.h"

struct shortlist {
    struct shortlist_entry {
        struct vectors offset;
        floats squared; /* NaN in the lanes for which it does not count */
    } entries[SPILL_AFTER];
    int others[SIFTED_ROOM]; /* the slot that each entry is about */
    int count;
    int close_count; /* the first entries: for senses and formulas that look only close by */
    int batches;     /* so far */
    floats limit;
    struct sieve sieve;
};

/* Starts a search for those whose squared distance from any lane is below that lane's limit. */
static void shortlist_begin(struct shortlist *list, const struct group *group, floats limit)
{
    struct sieve *sieve = &list->sieve;
    floats close = lanes_larger(group->limit[SENSE_CROWD], group->limit[SENSE_REPEL]);
    close = lanes_larger(close, group->own_close_limit);
    list->count = list->close_count = 0;
    list->batches = 0;
    list->limit = limit;
    sieve->far = lanes_largest(limit);
    sieve->close = lanes_largest(lanes_smaller(close, limit));
    float reach = sqrtf(sieve->far);
    sieve->wraps = group_nears_seam(group, reach);
    sieve->spans = sieve->spans_end = group->worker->spans;
    if (reach > 0) {
        sieve->spans_end += index_around(&group->world->index, group->slots, reach, sieve->spans);
    }
}

LANE_FUNCTION void measure(struct shortlist *list, const struct group *group, bool wraps)
{
    struct columns at = columns_of(&group->world->herd, COLUMN_POSITION);
    struct vectors position = group->position;
    for (ptrdiff_t i = 0, count = list->count; i < count; i++) {
        struct vectors offset =
            offsets_to(group->world, position, columns_at(at, list->others[i]), wraps);
        list->entries[i].offset = offset;
        list->entries[i].squared = vectors_dot(offset, offset);
    }
}

/* An animal does not count in its own lane. */
LANE_FUNCTION void exclude_selves(struct shortlist *list, const struct group *group)
{
    for (ptrdiff_t i = 0, count = list->close_count; i < count; i++) {
        floats *squared = &list->entries[i].squared;
        *squared = lanes_exclude(group->slot == list->others[i], *squared);
    }
}

LANE_FUNCTION void fill_batch(struct shortlist *list, const struct group *group, bool wraps)
{
    struct sifted sifted = sift(list->others, &list->sieve, group, wraps);
    list->count = sifted.close + sifted.far;
    list->close_count = sifted.close;
    measure(list, group, wraps);
    exclude_selves(list, group);
}

LANE_FUNCTION bool has_candidates_left(const struct shortlist *list)
{
    return list->sieve.spans != list->sieve.spans_end;
}

/* Fills the list with the next batch. When there is none it returns false, and keeps the last. */
static bool shortlist_next(struct shortlist *list, const struct group *group)
{
    if (!has_candidates_left(list)) {
        return false;
    }
    if (list->sieve.wraps) {
        fill_batch(list, group, true);
    } else {
        fill_batch(list, group, false);
    }
    list->batches++;
    return true;
}

/* Whether the list holds every animal within this limit, so that it can be used again. */
LANE_FUNCTION bool shortlist_holds_all(const struct shortlist *list, floats limit)
{
    return list->batches <= 1 && !has_candidates_left(list) && !lanes_any(limit > list->limit);
}

/* How many entries, from the first on, have all those within this limit among them. */
LANE_FUNCTION int shortlist_count_within(const struct shortlist *list, floats limit)
{
    return lanes_any(limit > list->sieve.close) ? list->count : list->close_count;
}

/* Call it for each new group. */
LANE_FUNCTION void shortlist_forget(struct shortlist *list)
{
    list->batches = INT_MAX;
    list->sieve.spans = list->sieve.spans_end = NULL;
}

/* Leaves the first batch of those within the limit in the list, and searches only if need be. */
LANE_FUNCTION void shortlist_cover(struct shortlist *list, const struct group *group, floats limit)
{
    if (!shortlist_holds_all(list, limit)) {
        shortlist_begin(list, group, limit);
        shortlist_next(list, group);
    }
}
