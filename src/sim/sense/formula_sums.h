/* The sums of formulas, for a group's lanes. This is a part of formula_pass.h.
 * own/plain_evaluator.c says what the results have to be. */
#pragma once

#include "sim/own/plain_evaluator.h"
#include "sim/sense/formula_lanes.h"
#include "sim/sense/shortlist.h"

/* Each term is below 2^24, so this many fit in 32 bits. */
#define TERMS_AT_ONCE 128

/* Whom one rule of one species sees. */
struct outlook {
    floats limit; /* a squared distance; 0 in the lanes of other species */
    uint64_t species;
};

/* The neighbors that a rule's sums go through. They are the shortlist's own entries, unless so few
 * of those count that it pays to copy them out. */
struct selection {
    struct shortlist_entry *entries;
    const int *others;
    mask counts[SPILL_AFTER];
    int count;
    struct shortlist_entry copied_entries[SPILL_AFTER / 2];
    int copied_others[SPILL_AFTER / 2];
};

/* Notes for each entry the lanes in which it counts, and returns how many count in any. */
LANE_FUNCTION int find_counting(mask *restrict counts, const struct shortlist *list,
                                const struct group *group, struct outlook outlook, bool is_choosy)
{
    const uint32_t *species = herd_wholes(&group->world->herd, COLUMN_SPECIES);
    int count = 0;
    for (int i = 0, end = shortlist_count_within(list, outlook.limit); i < end; i++) {
        const struct shortlist_entry *entry = &list->entries[i];
        mask here = entry->squared < outlook.limit;
        if (is_choosy) {
            here &= group_sees(group, entry->offset, entry->squared) &
                    -(int)in_set(outlook.species, (int)species[list->others[i]]);
        }
        counts[i] = here;
        count += lanes_any(here);
    }
    return count;
}

/* Every entry is copied, and only those that count are kept, since a branch would be slower. */
static void copy_counting(struct selection *selection, const struct shortlist *list, int wanted)
{
    for (ptrdiff_t i = 0, kept = 0; kept < wanted; i++) {
        const struct shortlist_entry *entry = &list->entries[i];
        selection->copied_entries[kept].offset.x = entry->offset.x;
        selection->copied_entries[kept].offset.y = entry->offset.y;
        selection->copied_entries[kept].offset.z = entry->offset.z;
        selection->copied_entries[kept].squared = entry->squared;
        selection->copied_others[kept] = list->others[i];
        mask counts = selection->counts[i];
        selection->counts[kept] = counts;
        kept += lanes_any(counts);
    }
}

static void select_neighbors(struct selection *selection, struct shortlist *list,
                             const struct group *group, struct outlook outlook)
{
    int count = group->world->setup.species_count > 1 || lanes_any(group->view != ALL_ROUND)
                    ? find_counting(selection->counts, list, group, outlook, true)
                    : find_counting(selection->counts, list, group, outlook, false);
    int within = shortlist_count_within(list, outlook.limit);
    bool copies = 2 * count <= within;
    selection->entries = copies ? selection->copied_entries : list->entries;
    selection->others = copies ? selection->copied_others : list->others;
    selection->count = copies ? count : within;
    if (copies) {
        copy_counting(selection, list, count);
    }
}

/* A batch of neighbors, and what each brings to a sum. */
struct terms {
    const struct selection *neighbors;
    const mask *counts; /* those that are seen and pass the `where` */
    struct lane_values values;
};

struct lane_sum {
    enum word word;
    int width;
    ints count;
    floats best[AXES]; /* the largest size of a term; for min, max and nearest, the result so far */
    double totals[AXES][LANES];
    floats squared; /* of the nearest so far */
    wholes id;
};

/* Field by field, since clearing the whole struct at once showed in the profile. */
LANE_FUNCTION void lane_sum_begin(struct lane_sum *sum, const struct node *node)
{
    enum word word = node->phrase.word;
    sum->word = word;
    sum->width = type_width(node->type);
    sum->count = (ints){0};
    sum->squared = lanes_of(INFINITY);
    sum->id = (wholes){0};
    for (int axis = 0; axis < AXES; axis++) {
        sum->best[axis] =
            lanes_of(word == WORD_MIN ? INFINITY : (word == WORD_MAX ? -INFINITY : TINY));
        memset(sum->totals[axis], 0, sizeof sum->totals[axis]);
    }
}

LANE_FUNCTION floats better_of(enum word word, floats best, floats term, mask counts)
{
    if (word == WORD_MIN || word == WORD_MAX) {
        return lanes_choose(
            counts, word == WORD_MIN ? lanes_smaller(best, term) : lanes_larger(best, term), best);
    }
    /* One mask drops both the sign and the lanes that do not count. */
    return lanes_larger(best, lanes_keep(counts & INT32_MAX, term));
}

LANE_FUNCTION void keep_best(struct lane_sum *sum, struct terms terms, enum word word)
{
    struct vectors best = {sum->best[0], sum->best[1], sum->best[2]};
    ints count = sum->count;
    for (ptrdiff_t i = 0; i < terms.neighbors->count; i++) {
        struct vectors term = vectors_at(&terms.values, i);
        mask counts = terms.counts[i];
        best.x = better_of(word, best.x, term.x, counts);
        best.y = better_of(word, best.y, term.y, counts);
        best.z = better_of(word, best.z, term.z, counts);
        count -= counts;
    }
    sum->best[0] = best.x;
    sum->best[1] = best.y;
    sum->best[2] = best.z;
    sum->count = count;
}

static void keep_nearest_term(struct lane_sum *sum, const struct terms *terms,
                              const struct herd *herd)
{
    for (int i = 0; i < terms->neighbors->count; i++) {
        floats squared = terms->neighbors->entries[i].squared;
        uint32_t id = herd_id(herd, terms->neighbors->others[i]);
        mask wins = terms->counts[i] &
                    ((squared < sum->squared) | ((squared == sum->squared) & (id < sum->id)));
        sum->squared = lanes_choose(wins, squared, sum->squared);
        sum->id = (sum->id & ~(wholes)wins) | (id & (wholes)wins);
        sum->count -= terms->counts[i];
        for (int axis = 0; axis < sum->width; axis++) {
            sum->best[axis] = lanes_choose(wins, part_at(&terms->values, axis, i), sum->best[axis]);
        }
    }
}

/* The first look at a batch. Only `sum` and `mean` need a second. */
static void survey_terms(struct lane_sum *sum, const struct terms *terms, const struct herd *herd)
{
    if (sum->word == WORD_COUNT) {
        for (int i = 0; i < terms->neighbors->count; i++) {
            sum->count -= terms->counts[i];
        }
    } else if (sum->word == WORD_NEAREST) {
        keep_nearest_term(sum, terms, herd);
    } else if (sum->word == WORD_MIN) {
        keep_best(sum, *terms, WORD_MIN);
    } else if (sum->word == WORD_MAX) {
        keep_best(sum, *terms, WORD_MAX);
    } else {
        keep_best(sum, *terms, WORD_SUM);
    }
}

LANE_FUNCTION floats sum_scale_of(floats largest)
{
    return (floats)(SUM_SCALE_BITS - ((wholes)largest & EXPONENT_BITS));
}

LANE_FUNCTION ints whole_term(floats term, floats scale, mask counts)
{
    return __builtin_convertvector(lanes_keep(counts, term) * scale, ints);
}

static void add_lane_terms(struct lane_sum *sum, const struct terms *terms)
{
    struct vectors scale = {sum_scale_of(sum->best[0]), sum_scale_of(sum->best[1]),
                            sum_scale_of(sum->best[2])};
    for (int first = 0; first < terms->neighbors->count; first += TERMS_AT_ONCE) {
        ints totals[AXES] = {{0}};
        ptrdiff_t end = smaller_int(first + TERMS_AT_ONCE, terms->neighbors->count);
        for (ptrdiff_t i = first; i < end; i++) {
            struct vectors term = vectors_at(&terms->values, i);
            totals[0] += whole_term(term.x, scale.x, terms->counts[i]);
            totals[1] += whole_term(term.y, scale.y, terms->counts[i]);
            totals[2] += whole_term(term.z, scale.z, terms->counts[i]);
        }
        for (int axis = 0; axis < AXES; axis++) {
            lanes_add_to(sum->totals[axis], totals[axis]);
        }
    }
}

LANE_FUNCTION floats unscaled(const double totals[LANES], floats shares, floats scale)
{
    float values[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        values[lane] = (float)(totals[lane] / ((double)shares[lane] * scale[lane]));
    }
    return lanes_finite(lanes_load(values));
}

static void lane_sum_finish(const struct lane_sum *sum, const struct lane_values *result)
{
    floats count = __builtin_convertvector(sum->count, floats);
    for (int axis = 0; axis < sum->width; axis++) {
        floats value = sum->word == WORD_COUNT ? count : sum->best[axis];
        if (sum->word == WORD_SUM || sum->word == WORD_MEAN) {
            value = unscaled(sum->totals[axis], sum->word == WORD_MEAN ? count : lanes_of(1),
                             sum_scale_of(sum->best[axis]));
        }
        result->parts[axis][0] = lanes_keep(sum->count > 0, value);
    }
}
