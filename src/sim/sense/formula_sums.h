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

/* Those of the shortlist whom some lane sees. */
struct selection {
    floats offsets[AXES][SPILL_AFTER];
    floats squared[SPILL_AFTER];
    mask counts[SPILL_AFTER];
    int others[SPILL_AFTER];
    int count;
};

/* As in the shortlist, it stores every entry and advances only past useful ones. */
LANE_FUNCTION void select_with(struct selection *restrict selection, const struct shortlist *list,
                               const struct group *group, struct outlook outlook, bool is_choosy)
{
    const uint32_t *species = herd_wholes(&group->world->herd, COLUMN_SPECIES);
    ptrdiff_t count = 0;
    for (int i = 0, end = list->count; i < end; i++) {
        const struct shortlist_entry *entry = &list->entries[i];
        mask counts = entry->squared < outlook.limit;
        if (is_choosy) {
            counts &= group_sees(group, entry->offset, entry->squared) &
                      -(int)in_set(outlook.species, (int)species[list->others[i]]);
        }
        selection->offsets[0][count] = entry->offset.x;
        selection->offsets[1][count] = entry->offset.y;
        selection->offsets[2][count] = entry->offset.z;
        selection->squared[count] = entry->squared;
        selection->counts[count] = counts;
        selection->others[count] = list->others[i];
        count += lanes_any(counts);
    }
    selection->count = (int)count;
}

static void select_neighbors(struct selection *selection, const struct shortlist *list,
                             const struct group *group, struct outlook outlook)
{
    if (group->world->setup.species_count > 1 || lanes_any(group->view != ALL_ROUND)) {
        select_with(selection, list, group, outlook, true);
    } else {
        select_with(selection, list, group, outlook, false);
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
    doubles totals[AXES];
    floats squared; /* of the nearest so far */
    wholes id;
};

static struct lane_sum lane_sum_begin(const struct node *node)
{
    enum word word = node->phrase.word;
    floats first = lanes_of(word == WORD_MIN ? INFINITY : (word == WORD_MAX ? -INFINITY : TINY));
    return (struct lane_sum){word, type_width(node->type), .best = {first, first, first},
                             .squared = lanes_of(INFINITY)};
}

LANE_FUNCTION floats better_of(enum word word, floats best, floats term, mask counts)
{
    if (word == WORD_MIN || word == WORD_MAX) {
        return lanes_choose(
            counts, word == WORD_MIN ? lanes_smaller(best, term) : lanes_larger(best, term), best);
    }
    return lanes_larger(best, lanes_keep(counts, lanes_absolute(term)));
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
        floats squared = terms->neighbors->squared[i];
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
            sum->totals[axis] += __builtin_convertvector(totals[axis], doubles);
        }
    }
}

static void lane_sum_finish(const struct lane_sum *sum, const struct lane_values *result)
{
    floats count = __builtin_convertvector(sum->count, floats);
    for (int axis = 0; axis < sum->width; axis++) {
        floats value = sum->word == WORD_COUNT ? count : sum->best[axis];
        if (sum->word == WORD_SUM || sum->word == WORD_MEAN) {
            doubles shares =
                __builtin_convertvector(sum->word == WORD_MEAN ? count : lanes_of(1), doubles);
            doubles scale = __builtin_convertvector(sum_scale_of(sum->best[axis]), doubles);
            value =
                lanes_finite(__builtin_convertvector(sum->totals[axis] / (shares * scale), floats));
        }
        result->parts[axis][0] = lanes_keep(sum->count > 0, value);
    }
}
