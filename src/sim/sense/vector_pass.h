/* Sensing for several animals at once. Read sense.c first: this is the same arithmetic in the same
 * order, so it gives the same bits. avx2.c and portable.c each build it once.
 *
 * A group of close animals takes a lane each, and gets one shortlist of those around it. The list
 * then goes through a row of short loops. Some exclude those who do not count: out of view, or
 * of another kind. The others each add up one sense. A loop that no lane needs is not run, so what
 * a scene does not use costs nothing. The rare cases that need ids go to the plain loop. */
#pragma once

#include "sim/sense/formula_pass.h"
#include "sim/sense/nearest.h"

/* The sums so far, for a group with more neighbors than one batch holds. */
struct totals {
    double parts[SUM_COUNT][SUM_PARTS][LANES];
};

/* What one neighbor brings to a sum. */
LANE_FUNCTION struct vectors share_of(const struct herd *herd, enum sense sense,
                                      const struct shortlist_entry *entry, int other)
{
    switch (sense) {
    case SENSE_FLOW:
        return vectors_of(herd_vector(herd, COLUMN_VELOCITY, other));
    case SENSE_ALIGN:
        return vectors_of(herd_vector(herd, COLUMN_HEADING, other));
    case SENSE_PACE:
        return vectors_of(vector(vector_length(herd_vector(herd, COLUMN_VELOCITY, other)), 0, 0));
    default:
        return entry->offset;
    }
}

/* The fixed-point scale of a sense: the whole number that stands for 1. */
LANE_FUNCTION floats scale_of(const struct group *group, enum sense sense)
{
    switch (sense) {
    case SENSE_CROWD:
        return group->crowd_scale;
    case SENSE_FLOW:
    case SENSE_PACE:
        return group->velocity_scale;
    case SENSE_CENTER:
        return group->center_scale;
    default:
        return lanes_of(FIXED_ONE);
    }
}

/* What a share is multiplied by before it is cut to whole numbers. */
LANE_FUNCTION floats factor_of(const struct group *group, enum sense sense, floats squared)
{
    switch (sense) {
    case SENSE_CROWD:
        return -group->crowd_scale / lanes_larger(squared, group->crowd_floor);
    case SENSE_REPEL:
    case SENSE_ATTRACT:
        return FIXED_ONE / lanes_root(lanes_larger(squared, lanes_of(TINY)));
    default:
        return scale_of(group, sense);
    }
}

LANE_FUNCTION mask counts_for(const struct group *group, enum sense sense, floats squared,
                              int other)
{
    mask counts = squared < group->limit[sense];
    if (sense == SENSE_ATTRACT) {
        counts &= squared >= group->limit[SENSE_ALIGN];
    }
    if (sense == SENSE_PACE) {
        counts &= herd_activity(&group->world->herd, other) < ACTIVITY_LANDING ? -1 : 0;
    }
    return counts;
}

/* One sense's sum over one batch, as whole numbers. */
struct batch_sum {
    ints parts[SUM_PARTS];
    mask touches; /* whether a neighbor is at the animal's own point */
};

/* These two senses reach few neighbors and need a slow division, so they use only the close
 * entries. */
LANE_FUNCTION bool is_close_sense(enum sense sense)
{
    return sense == SENSE_CROWD || sense == SENSE_REPEL;
}

LANE_FUNCTION void add_neighbor(struct batch_sum *sum, const struct group *group, enum sense sense,
                                const struct shortlist_entry *entry, int other)
{
    mask counts = counts_for(group, sense, entry->squared, other);
    floats factor = lanes_keep(counts, factor_of(group, sense, entry->squared));
    struct vectors share = share_of(&group->world->herd, sense, entry, other);
    sum->parts[0] += __builtin_convertvector(share.x * factor, ints);
    sum->parts[1] += __builtin_convertvector(share.y * factor, ints);
    sum->parts[2] += __builtin_convertvector(share.z * factor, ints);
    sum->parts[SUM_HEADS] -= counts;
    if (is_close_sense(sense)) {
        floats touching = sense == SENSE_CROWD ? group->crowd_touching : lanes_of(TINY);
        sum->touches |= counts & (entry->squared < touching);
    }
}

static floats add_to_totals(double totals[LANES], ints sum)
{
    floats so_far;
    lanes_add_to(totals, sum);
    for (int lane = 0; lane < LANES; lane++) {
        so_far[lane] = (float)totals[lane];
    }
    return so_far;
}

/* `totals` is NULL if this batch is the only one. */
LANE_FUNCTION void store_sum(struct totals *totals, struct group *group, enum sense sense,
                             struct batch_sum sum)
{
    struct senses *senses = &group->worker->block.senses;
    ptrdiff_t first_lane = group->first_lane;
    floats scale = scale_of(group, sense);
    group->needs_plain_loop |= sum.touches;
    group->summed |= 1U << sense;
#pragma GCC unroll 4
    for (int part = 0; part < SUM_PARTS; part++) {
        floats whole = totals == NULL ? __builtin_convertvector(sum.parts[part], floats)
                                      : add_to_totals(totals->parts[sense][part], sum.parts[part]);
        lanes_store(&senses->sums[sense][part][first_lane],
                    part == SUM_HEADS ? whole : whole / scale);
    }
}

/* Every call passes a constant `sense`, so the compiler makes a separate loop for each. */
LANE_FUNCTION void add_up(struct totals *totals, struct group *group, const struct shortlist *list,
                          enum sense sense)
{
    if (!group_wants(group, sense)) {
        return;
    }
    struct batch_sum sum = {0};
    int count = is_close_sense(sense) ? list->close_count : list->count;
    for (int i = 0; i < count; i++) {
        add_neighbor(&sum, group, sense, &list->entries[i], list->others[i]);
    }
    store_sum(totals, group, sense, sum);
}

/* Two senses that are usually wanted together share a loop when they are. */
LANE_FUNCTION void add_up_both(struct totals *totals, struct group *group,
                               const struct shortlist *list, enum sense first, enum sense second)
{
    if (!group_wants(group, first) || !group_wants(group, second)) {
        add_up(totals, group, list, first);
        add_up(totals, group, list, second);
        return;
    }
    struct batch_sum of_first = {0};
    struct batch_sum of_second = {0};
    for (int i = 0; i < list->count; i++) {
        add_neighbor(&of_first, group, first, &list->entries[i], list->others[i]);
        add_neighbor(&of_second, group, second, &list->entries[i], list->others[i]);
    }
    store_sum(totals, group, first, of_first);
    store_sum(totals, group, second, of_second);
}

static void exclude_unchosen(struct shortlist *list, const struct group *group)
{
    for (int i = 0; i < list->count; i++) {
        floats *squared = &list->entries[i].squared;
        mask unchosen = group_is_kin(group, list->others[i]) & (*squared >= group->kin_limit);
        *squared = lanes_exclude(unchosen, *squared);
    }
}

static void exclude_unseen(struct shortlist *list, const struct group *group)
{
    for (int i = 0; i < list->count; i++) {
        struct shortlist_entry *entry = &list->entries[i];
        mask seen = group_sees(group, entry->offset, entry->squared);
        entry->squared = lanes_exclude(~seen, entry->squared);
    }
}

static void exclude_other_species(struct shortlist *list, const struct group *group)
{
    for (int i = 0; i < list->count; i++) {
        floats *squared = &list->entries[i].squared;
        *squared = lanes_exclude(~group_is_kin(group, list->others[i]), *squared);
    }
}

LANE_FUNCTION void add_batch(struct totals *totals, struct group *group, struct shortlist *list)
{
    if (lanes_any(group->nearest_wanted > 0)) {
        exclude_unchosen(list, group);
    }
    add_up(totals, group, list, SENSE_REPEL);
    if (lanes_any(group->view != ALL_ROUND)) {
        exclude_unseen(list, group);
    }
    add_up(totals, group, list, SENSE_CROWD);
    if (group->world->setup.species_count > 1) {
        exclude_other_species(list, group);
    }
    add_up_both(totals, group, list, SENSE_FLOW, SENSE_CENTER);
    add_up(totals, group, list, SENSE_PACE);
    add_up_both(totals, group, list, SENSE_ALIGN, SENSE_ATTRACT);
}

static floats farthest_that_counts(const struct group *group)
{
    floats limit = lanes_of(0);
    for (int sense = 0; sense < SUM_COUNT; sense++) {
        limit = lanes_larger(limit, group->limit[sense]);
    }
    bool all_kin = group->world->setup.species_count == 1;
    return all_kin ? lanes_smaller(limit, group->kin_limit) : limit;
}

LANE_FUNCTION void add_batches(struct group *group, struct shortlist *list, floats limit)
{
    struct totals totals;
    shortlist_cover(list, group, limit);
    bool is_one_batch = shortlist_holds_all(list, limit);
    if (!is_one_batch) {
        memset(&totals, 0, sizeof totals);
    }
    do {
        add_batch(is_one_batch ? NULL : &totals, group, list);
    } while (shortlist_next(list, group));
}

static void sense_sums(struct group *group, struct shortlist *list)
{
    shortlist_forget(list);
    if (lanes_any(group->nearest_wanted > 0)) {
        choose_nearest(list, group);
    }
    group->center_scale =
        FIXED_ONE / lanes_root(lanes_larger(group->limit[SENSE_CENTER], lanes_of(TINY)));
    floats limit = farthest_that_counts(group);
    if (group->has_own_rules) {
        shortlist_cover(list, group, lanes_larger(limit, group->own_limit));
        answer_own_rules(group, list);
    }
    if (lanes_any(limit > 0)) {
        add_batches(group, list, limit);
    }
}

/* The block may still hold an earlier group's sums for the senses that this one lacks. */
LANE_FUNCTION void clear_other_sums(struct senses *senses, const struct group *group)
{
    for (unsigned left = senses->ever_summed & ~group->summed; left != 0; left &= left - 1) {
        for (int part = 0; part < SUM_PARTS; part++) {
            lanes_store(&senses->sums[__builtin_ctz(left)][part][group->first_lane], lanes_of(0));
        }
    }
    senses->ever_summed |= group->summed;
}

static void sense_group(struct group *group, struct shortlist *list)
{
    struct senses *senses = &group->worker->block.senses;
    sense_sums(group, list);
    clear_other_sums(senses, group);
    ints predators = group_wants(group, SENSE_PREDATOR) ? find_predators(group) : (ints){0};
    ints prey = group_wants(group, SENSE_PREY) ? find_prey(group) : (ints){0};
    lanes_store(&senses->sightings[0][group->first_lane], (floats)predators);
    lanes_store(&senses->sightings[1][group->first_lane], (floats)prey);
    for (int lane = 0; lanes_any(group->needs_plain_loop) && lane < LANES; lane++) {
        if (group->needs_plain_loop[lane]) {
            sense_one(group->world, group->worker, &group->world->plans[group->species[lane]].sight,
                      group->slot[lane], group->first_lane + lane, NULL);
        }
    }
}

static void sense_block_in_lanes(const struct world *world, struct worker *worker,
                                 struct span slots)
{
    struct group group = {.world = world, .worker = worker};
    struct shortlist list;
    worker->answer_space.slots = slots;
    for (int first = slots.first; first < slots.end; first = group.slots.end) {
        int end = smaller_int(first + LANES, slots.end);
        group_open(&group, index_group(&world->index, first, end));
        group.first_lane = first - slots.first;
        sense_group(&group, &list);
    }
}
