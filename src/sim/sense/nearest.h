/* The searches for "the nearest": hunter, prey, and the few of its own kind. This is a part
 * of vector_pass.h. */
#pragma once

#include "sim/sense/shortlist.h"

/* A search that has not found enough tries again, this many times as far. */
#define WIDENING 2.0F

/* Using the index costs about as much as checking this many hunters, plus one for each row of
 * cells. With fewer, all are checked. */
#define FEW_HUNTERS 24

/* How many ranks fit in the processor's registers. */
#define RANKS_AT_ONCE 8

/* ---- The nearest hunter or prey ---- */

struct sighting {
    enum sense sense;
    wholes wanted[2]; /* each lane's set of species, in two halves */
    uint64_t wanted_by_any;
    bool wraps;
    floats squared; /* the nearest so far */
    wholes id;
    ints found; /* its slot + 1 */
};

static struct sighting sighting_begin(const struct group *group, enum sense sense)
{
    struct sighting best = {.sense = sense, .squared = group->limit[sense]};
    for (int lane = 0; lane < group->slots.end - group->slots.first; lane++) {
        const struct sight *sight = &group->world->plans[group->species[lane]].sight;
        uint64_t wanted = sense == SENSE_PREDATOR ? sight->predators : sight->prey;
        wanted = group->limit[sense][lane] > 0 ? wanted : 0;
        best.wanted[0][lane] = (uint32_t)wanted;
        best.wanted[1][lane] = (uint32_t)(wanted >> 32);
        best.wanted_by_any |= wanted;
    }
    return best;
}

LANE_FUNCTION void sighting_offer(struct sighting *best, const struct group *group, int other)
{
    const struct world *world = group->world;
    struct vectors offset =
        offsets_to(world, group->position, world_position(world, other), best->wraps);
    floats squared = vectors_dot(offset, offset);
    if (!lanes_any(squared <= best->squared) ||
        (best->sense == SENSE_PREY && sense_is_hidden(world, other))) {
        return;
    }
    int species = herd_species(&world->herd, other);
    uint32_t id = herd_id(&world->herd, other);
    mask wins = (squared < best->squared) | ((squared == best->squared) & (id < best->id));
    wins &= (best->wanted[species / 32] & 1U << species % 32) != 0;
    wins &= (group->slot != other) & group_sees(group, offset, squared);
    best->squared = lanes_choose(wins, squared, best->squared);
    best->id = (best->id & ~(wholes)wins) | (id & (wholes)wins);
    best->found = (best->found & ~wins) | ((other + 1) & wins);
}

/* The hunters are listed in slot order, so a span of slots is also a span of that list. */
static ints find_predators(const struct group *group)
{
    const struct world *world = group->world;
    struct sighting best = sighting_begin(group, SENSE_PREDATOR);
    float reach = sqrtf(lanes_largest(best.squared));
    best.wraps = group_nears_seam(group, reach);
    struct span *spans = group->worker->spans;
    float cells_across = 2 * reach / world->index.reach + 1;
    float rows = cells_across * cells_across;
    int count = (float)world->hunters_before[world->herd.count] < rows + FEW_HUNTERS
                    ? spans_add(spans, 0, 0, world->herd.count)
                    : index_around(&world->index, group->slots, reach, spans);
    for (int i = 0; i < count; i++) {
        int end = world->hunters_before[spans[i].end];
        for (int place = world->hunters_before[spans[i].first]; place < end; place++) {
            sighting_offer(&best, group, world->hunters[place]);
        }
    }
    return best.found;
}

/* The slots from the first of these lanes to the last. */
LANE_FUNCTION struct span slots_among(const struct group *group, mask lanes)
{
    unsigned bits = lanes_bits(lanes);
    int bit_length = (int)sizeof bits * CHAR_BIT - __builtin_clz(bits);
    return (struct span){group->slots.first + __builtin_ctz(bits), group->slots.first + bit_length};
}

/* Prey is usually plentiful, so even a hunter that sees far looks close by first. */
static ints find_prey(const struct group *group)
{
    const struct world *world = group->world;
    struct sighting best = sighting_begin(group, SENSE_PREY);
    struct span *spans = group->worker->spans;
    float needed = sqrtf(lanes_largest(best.squared));
    for (float reach = 0; reach < needed;) {
        reach = smaller(needed, larger(reach * WIDENING, world->index.reach));
        best.wraps = world->index.wraps;
        struct span hunters = slots_among(group, best.squared > 0);
        int count = index_around(&world->index, hunters, reach, spans);
        for (int i = 0; i < count; i++) {
            for (int other = spans[i].first; other < spans[i].end; other++) {
                if (in_set(best.wanted_by_any, herd_species(&world->herd, other))) {
                    sighting_offer(&best, group, other);
                }
            }
        }
        bool saw_everyone = spans_length(spans, count) == world->herd.count;
        needed = saw_everyone ? 0 : sqrtf(lanes_largest(best.squared));
    }
    return best.found;
}

/* ---- The nearest few of its own kind ---- */

/* Inserts each distance into a few sorted ranks. The largest value, which no longer fits, replaces
 * that distance, ready for the next ranks. */
static void insert_into_ranks(floats ranks[RANKS_AT_ONCE], floats *distances, int count)
{
    floats held[RANKS_AT_ONCE];
    memcpy(held, ranks, sizeof held);
    for (int i = 0; i < count; i++) {
        floats farther = distances[i];
#pragma GCC unroll 8
        for (int rank = 0; rank < RANKS_AT_ONCE; rank++) {
            floats nearer = lanes_smaller(held[rank], farther);
            farther = lanes_larger(held[rank], farther);
            held[rank] = nearer;
        }
        distances[i] = farther;
    }
    memcpy(ranks, held, sizeof held);
}

/* Other species and excluded entries count as infinitely far. */
static void distances_of_kin(const struct shortlist *list, const struct group *group,
                             floats *restrict distances)
{
    bool all_kin = group->world->setup.species_count == 1;
    for (int i = 0; i < list->count; i++) {
        mask other_species = all_kin ? (mask){0} : ~group_is_kin(group, list->others[i]);
        distances[i] = lanes_smaller(lanes_exclude(other_species, list->entries[i].squared),
                                     lanes_of(INFINITY));
    }
}

/* The squared distances of the last wanted neighbor and of the one after it. They are certain only
 * if they are below `limit`. */
static void rank_kin(struct shortlist *list, const struct group *group, floats limit, floats *last,
                     floats *next)
{
    int count = (int)lanes_largest(__builtin_convertvector(group->nearest_wanted, floats)) + 1;
    floats ranks[NEIGHBOR_LIMIT + RANKS_AT_ONCE];
    for (int rank = 0; rank < count + RANKS_AT_ONCE - 1; rank++) {
        ranks[rank] = lanes_of(INFINITY);
    }
    shortlist_begin(list, group, limit);
    while (shortlist_next(list, group)) {
        floats distances[SPILL_AFTER];
        distances_of_kin(list, group, distances);
        for (int rank = 0; rank < count; rank += RANKS_AT_ONCE) {
            insert_into_ranks(ranks + rank, distances, list->count);
        }
    }
    for (int rank = 1; rank < count; rank++) {
        mask here = group->nearest_wanted == rank;
        *last = lanes_choose(here, ranks[rank - 1], *last);
        *next = lanes_choose(here, ranks[rank], *next);
    }
}

/* sense_limit_above, for each lane. Above infinity it gives "not a number". */
LANE_FUNCTION floats limit_above(floats squared)
{
    return (floats)((ints)squared + 1);
}

/* "The 7 nearest" are those no farther than the 7th. With that distance as their radius, these
 * lanes are summed like any other. A tie for the last place is broken by id, so it goes to the
 * plain loop. */
static void choose_nearest(struct shortlist *list, struct group *group)
{
    mask choosing = group->nearest_wanted > 0;
    floats last = lanes_of(0);
    floats next = lanes_of(0);
    float reach = group->world->index.reach;
    floats limit = lanes_keep(choosing, lanes_of(reach * reach));
    rank_kin(list, group, limit, &last, &next);
    while (lanes_any(choosing & (last >= limit))) {
        limit = lanes_smaller(limit_above(last), limit * (WIDENING * WIDENING));
        rank_kin(list, group, limit, &last, &next);
    }
    group->needs_plain_loop |= choosing & (last == next);
    floats radius = limit_above(last);
    group->kin_limit = lanes_choose(choosing, radius, group->kin_limit);
    for (int sense = 0; sense < SUM_COUNT; sense++) {
        if (sense_ignores_radius(sense)) {
            floats *old = &group->limit[sense];
            *old = lanes_choose(choosing & (*old > 0), radius, *old);
        }
    }
}
