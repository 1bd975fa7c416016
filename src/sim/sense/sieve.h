/* Sifting the index's candidates, most of which are too far from every animal of a group. This is a
 * part of vector_pass.h, and the busiest of the program.
 *
 * Here, unlike anywhere else, the candidates take the lanes. A run of them is measured against each
 * animal of the group in turn, which leaves every lane with its distance to the nearest. The work
 * is three short loops with no branch inside, since a branch would often be mispredicted. */
#pragma once

#include "sim/sense/group.h"
#include "sim/sense/set_bits.h"

/* The most candidates that are sifted in one round. */
#define SIEVE_SIZE (SPILL_AFTER / 2)
#define MOST_RUNS (SIEVE_SIZE / LANES)

/* The sieve rounds differently from the senses, so it lets through a little more. */
#define SIEVE_SLACK 1.0001F

/* Lists are written in whole vectors, so they need room past their end. */
#define SIFTED_ROOM (SPILL_AFTER + LANES)

/* How many passed. The group's own animals are among the close ones. */
struct sifted {
    int close;
    int far;
};

/* Squared distances from the nearest of the group. */
struct sieve {
    float close;
    float far;
    bool wraps;
    struct span *spans; /* the candidates that are still to be sifted */
    struct span *spans_end;
};

/* Up to LANES candidates in a row. */
struct runs {
    int firsts[MOST_RUNS + LANES];
    int lengths[MOST_RUNS + LANES]; /* LANES or more for a full run */
    floats squared[MOST_RUNS];
    int count;
};

/* Writes LANES runs for each span, and keeps as many as the span fills. */
LANE_FUNCTION void cut_into_runs(struct runs *runs, struct sieve *sieve)
{
    struct span *span = sieve->spans;
    ptrdiff_t count = 0;
    while (span < sieve->spans_end && count < MOST_RUNS) {
        int first = span->first;
        int most = smaller_int(LANES, MOST_RUNS - (int)count) * LANES;
        int length = smaller_int(span->end - first, most);
        lanes_store(runs->firsts + count, (floats)(first + LANES * lanes_numbered()));
        lanes_store(runs->lengths + count, (floats)(length - LANES * lanes_numbered()));
        count += (unsigned)(length + LANES - 1) / LANES;
        if (first + length == span->end) {
            span++;
        } else {
            span->first += length;
        }
    }
    sieve->spans = span;
    runs->count = (int)count;
}

/* A group that does not fill the lanes has its last animal several times. */
LANE_FUNCTION void measure_runs(struct runs *runs, const struct group *group, bool wraps)
{
    const struct world *world = group->world;
    struct columns at = columns_of(&world->herd, COLUMN_POSITION);
    struct vectors members[LANES];
    for (int i = 0; i < LANES; i++) {
        int slot = smaller_int(group->slots.first + i, group->slots.end - 1);
        members[i] = vectors_of(columns_at(at, slot));
    }
    for (int run = 0, count = runs->count; run < count; run++) {
        struct vectors candidates = columns_from(at, runs->firsts[run]);
        floats least = vectors_rough_square(gaps_between(world, candidates, members[0], wraps));
#pragma GCC unroll 8
        for (int i = 1; i < LANES; i++) {
            struct vectors gaps = gaps_between(world, candidates, members[i], wraps);
            least = lanes_smaller(least, vectors_rough_square(gaps));
        }
        runs->squared[run] = least;
    }
}

/* Writes a whole vector of slots, and returns how many of them belong in the list. */
LANE_FUNCTION int write_slots(int *end_of_list, int first, unsigned lanes)
{
    lanes_store(end_of_list, (floats)(first + (ints)lanes_load(set_bits.places[lanes])));
    return set_bits.counts[lanes];
}

LANE_FUNCTION void list_those_near(struct sifted *sifted, int *close_slots, int *far_slots,
                                   const struct runs *runs, const struct sieve *sieve)
{
    floats close = lanes_of(sieve->close * SIEVE_SLACK);
    floats far = lanes_of(sieve->far * SIEVE_SLACK);
    for (int run = 0, count = runs->count; run < count; run++) {
        int first = runs->firsts[run];
        floats squared = lanes_exclude(lanes_numbered() >= runs->lengths[run], runs->squared[run]);
        unsigned close_lanes = lanes_bits(squared <= close);
        unsigned far_lanes = lanes_bits(squared < far) & ~close_lanes;
        sifted->close += write_slots(close_slots + sifted->close, first, close_lanes);
        sifted->far += write_slots(far_slots + sifted->far, first, far_lanes);
    }
}

/* Fills `slots` with those who pass, the close ones first. It stops when the candidates run out, or
 * when another round could overfill the list. */
LANE_FUNCTION struct sifted sift(int slots[SIFTED_ROOM], struct sieve *sieve,
                                 const struct group *group, bool wraps)
{
    struct sifted sifted = {0};
    struct runs runs;
    int far_slots[SIFTED_ROOM];
    do {
        cut_into_runs(&runs, sieve);
        measure_runs(&runs, group, wraps);
        list_those_near(&sifted, slots, far_slots, &runs, sieve);
    } while (sieve->spans < sieve->spans_end &&
             sifted.close + sifted.far <= SPILL_AFTER - SIEVE_SIZE);
    memcpy(slots + sifted.close, far_slots, (size_t)sifted.far * sizeof *slots);
    return sifted;
}
