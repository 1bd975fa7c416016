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

/* The sums of several batches, as whole numbers. A double holds them exactly, even with every animal
 * in one sum. */
struct totals {
    doubles parts[SUM_COUNT][SUM_PARTS];
    unsigned begun; /* a bit for each sense that has any */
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

/* Adds one batch's sums to those of the earlier batches, and gives the totals so far. */
static void add_to_totals(struct totals *totals, enum sense sense, const ints sums[SUM_PARTS],
                          floats so_far[SUM_PARTS])
{
    bool begun = totals->begun >> sense & 1;
    for (int part = 0; part < SUM_PARTS; part++) {
        doubles sum = __builtin_convertvector(sums[part], doubles);
        totals->parts[sense][part] = begun ? totals->parts[sense][part] + sum : sum;
        so_far[part] = __builtin_convertvector(totals->parts[sense][part], floats);
    }
    totals->begun |= 1U << sense;
}

/* `totals` is NULL if this batch is the only one. */
LANE_FUNCTION void store_sums(struct totals *totals, const struct group *group, enum sense sense,
                              const ints sums[SUM_PARTS])
{
    floats so_far[SUM_PARTS];
    for (int part = 0; part < SUM_PARTS; part++) {
        so_far[part] = __builtin_convertvector(sums[part], floats);
    }
    if (totals != NULL) {
        add_to_totals(totals, sense, sums, so_far);
    }
    for (int part = 0; part < SUM_PARTS; part++) {
        lanes_store(&group->worker->block.senses.sums[sense][part][group->first_lane],
                    part == SUM_HEADS ? so_far[part] : so_far[part] / scale_of(group, sense));
    }
}

/* Every call passes a constant `sense`, so the compiler makes a separate loop for each. */
LANE_FUNCTION void add_up(struct totals *totals, struct group *group, const struct shortlist *list,
                          enum sense sense)
{
    if (!group_wants(group, sense)) {
        return;
    }
    /* These two senses reach few neighbors and need a slow division, so they use the shorter
     * list. */
    bool close = sense == SENSE_CROWD || sense == SENSE_REPEL;
    int count = close ? list->close_count : list->count;
    floats touching = sense == SENSE_CROWD ? group->crowd_touching : lanes_of(TINY);
    ints sums[SUM_PARTS] = {{0}};
    mask touches = {0};
    for (int i = 0; i < count; i++) {
        const struct shortlist_entry *entry = &list->entries[close ? list->close[i] : i];
        int other = list->others[close ? list->close[i] : i];
        mask counts = counts_for(group, sense, entry->squared, other);
        floats factor = lanes_keep(counts, factor_of(group, sense, entry->squared));
        struct vectors share = share_of(&group->world->herd, sense, entry, other);
        sums[0] += __builtin_convertvector(share.x * factor, ints);
        sums[1] += __builtin_convertvector(share.y * factor, ints);
        sums[2] += __builtin_convertvector(share.z * factor, ints);
        sums[SUM_HEADS] -= counts;
        if (close) {
            touches |= counts & (entry->squared < touching);
        }
    }
    group->needs_plain_loop |= touches;
    store_sums(totals, group, sense, sums);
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
    add_up(totals, group, list, SENSE_FLOW);
    add_up(totals, group, list, SENSE_CENTER);
    add_up(totals, group, list, SENSE_PACE);
    add_up(totals, group, list, SENSE_ALIGN);
    add_up(totals, group, list, SENSE_ATTRACT);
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

static void sense_sums(struct group *group, struct shortlist *list)
{
    shortlist_forget(list);
    if (lanes_any(group->nearest_wanted > 0)) {
        choose_nearest(list, group);
    }
    group->center_scale =
        FIXED_ONE / lanes_root(lanes_larger(group->limit[SENSE_CENTER], lanes_of(TINY)));
    struct totals totals;
    totals.begun = 0;
    floats limit = farthest_that_counts(group);
    if (group->has_own_rules) {
        shortlist_cover(list, group, lanes_larger(limit, group->own_limit));
        answer_own_rules(group, list);
    }
    if (lanes_any(limit > 0)) {
        shortlist_cover(list, group, limit);
        bool is_one_batch = shortlist_holds_all(list, limit);
        do {
            add_batch(is_one_batch ? NULL : &totals, group, list);
        } while (shortlist_next(list, group));
    }
}

static void sense_group(struct group *group, struct shortlist *list)
{
    struct senses *senses = &group->worker->block.senses;
    senses->written |= group->senses;
    sense_sums(group, list);
    if (group_wants(group, SENSE_PREDATOR)) {
        lanes_store(&senses->sightings[0][group->first_lane], (floats)find_predators(group));
    }
    if (group_wants(group, SENSE_PREY)) {
        lanes_store(&senses->sightings[1][group->first_lane], (floats)find_prey(group));
    }
    for (int lane = 0; lanes_any(group->needs_plain_loop) && lane < LANES; lane++) {
        if (group->needs_plain_loop[lane]) {
            sense_one(group->world, group->worker, &group->world->plans[group->species[lane]].sight,
                      group->slot[lane], group->first_lane + lane, NULL);
        }
    }
}

static void clear_senses(struct senses *senses)
{
    for (int sense = 0; sense < SUM_COUNT; sense++) {
        if (senses->written >> sense & 1) {
            memset(senses->sums[sense], 0, sizeof senses->sums[sense]);
        }
    }
    memset(senses->sightings, 0, sizeof senses->sightings);
    senses->written = 0;
}

static void sense_block_in_lanes(const struct world *world, struct worker *worker,
                                 struct span slots)
{
    struct group group = {.world = world, .worker = worker};
    struct shortlist list;
    clear_senses(&worker->block.senses);
    worker->answer_space.slots = slots;
    for (int first = slots.first; first < slots.end; first = group.slots.end) {
        int end = smaller_int(first + LANES, slots.end);
        group_open(&group, index_group(&world->index, first, end));
        group.first_lane = first - slots.first;
        sense_group(&group, &list);
    }
}
