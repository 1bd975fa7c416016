/* The values of a formula's names, for a group's lanes. This is a part of formula_pass.h. */
#pragma once

#include "sim/own/animal_words.h"
#include "sim/sense/formula_sums.h"

/* One own rule of one species, as the lanes of that species work it out. */
struct lane_evaluator {
    const struct group *group;
    struct shortlist *list;
    mask mine;
    struct viewpoint viewpoint; /* of one of those lanes */
    const struct formula *formula;
    floats *unused; /* the start of the scratch space that is free */

    struct outlook outlook;
    bool is_selected; /* whether the selection holds everyone in that outlook */
    struct selection selection;
    struct seen_thing nearest_things[SUBJECT_COUNT][LANES];
    floats lets[LET_LIMIT][AXES];
};

LANE_FUNCTION ptrdiff_t length_of_values(const struct lane_evaluator *lanes, ptrdiff_t step)
{
    return step > 0 ? lanes->selection.count : 1;
}

LANE_FUNCTION struct lane_values new_values(struct lane_evaluator *lanes, enum type type,
                                            ptrdiff_t step)
{
    ptrdiff_t length = length_of_values(lanes, step);
    ptrdiff_t gap = type == TYPE_VECTOR ? length : 0;
    floats *first = lanes->unused;
    lanes->unused += length + 2 * gap;
    return (struct lane_values){{first, first + gap, first + 2 * gap}, step};
}

static struct lane_values same_in_all_lanes(struct lane_evaluator *lanes, enum type type,
                                            struct value value)
{
    struct lane_values values = new_values(lanes, type, 0);
    put_vectors(&values, 0, vectors_of(value_as_vector(value)));
    return values;
}

static struct viewpoint viewpoint_in_lane(const struct lane_evaluator *lanes, int lane)
{
    struct viewpoint viewpoint = lanes->viewpoint;
    viewpoint.slot = lanes->group->slot[lane];
    return viewpoint;
}

/* The lanes in which the value at this place is of any use. */
LANE_FUNCTION mask lanes_that_count(const struct lane_evaluator *lanes, ptrdiff_t step,
                                    ptrdiff_t place)
{
    return step > 0 ? lanes->selection.counts[place] : lanes->mine;
}

static struct value word_in_lane(const struct lane_evaluator *lanes, const struct node *node,
                                 int lane, int other)
{
    struct viewpoint viewpoint = viewpoint_in_lane(lanes, lane);
    if (word_is_random(node->phrase.word)) {
        return viewpoint_draw(&viewpoint, node, other);
    }
    return node->phrase.subject == SUBJECT_SELF
               ? animal_word(viewpoint.world, viewpoint.slot, node)
               : thing_word(&lanes->nearest_things[node->phrase.subject][lane], node->phrase.word);
}

/* For the words that are too seldom used to have a loop of their own. */
static struct lane_values word_lane_by_lane(struct lane_evaluator *lanes, const struct node *node,
                                            ptrdiff_t step)
{
    struct lane_values values = new_values(lanes, node->type, step);
    for (ptrdiff_t i = 0; i < length_of_values(lanes, step); i++) {
        put_vectors(&values, i, vectors_of(vector_zero()));
        for (int lane = 0; lane < LANES; lane++) {
            if (lanes_that_count(lanes, step, i)[lane]) {
                put_in_lane(
                    &values, i, lane,
                    word_in_lane(lanes, node, lane, step > 0 ? lanes->selection.others[i] : -1));
            }
        }
    }
    return values;
}

static struct lane_values word_of_self(struct lane_evaluator *lanes, const struct node *node)
{
    const struct world *world = lanes->group->world;
    int column = animal_word_column(node);
    if (column < 0 && !word_is_of_world(node->phrase.word)) {
        return word_lane_by_lane(lanes, node, 0);
    }
    if (column < 0 || world->herd.now[column] == NULL) {
        return same_in_all_lanes(lanes, node->type,
                                 animal_word(world, lanes->viewpoint.slot, node));
    }
    struct lane_values values = new_values(lanes, node->type, 0);
    for (int axis = 0; axis < type_width(node->type); axis++) {
        values.parts[axis][0] =
            lanes_load(herd_numbers(&world->herd, column + axis) + lanes->group->slots.first);
    }
    return values;
}

static struct lane_values word_of_other(struct lane_evaluator *lanes, const struct node *node)
{
    const struct world *world = lanes->group->world;
    const int *others = lanes->selection.others;
    int count = lanes->selection.count;
    struct lane_values values = new_values(lanes, node->type, 1);
    int column = animal_word_column(node);
    bool is_stored = column >= 0 && world->herd.now[column] != NULL;
    if (is_stored) {
        int gap = node->type == TYPE_VECTOR;
        const float *x = herd_numbers(&world->herd, column);
        const float *y = herd_numbers(&world->herd, column + gap);
        const float *z = herd_numbers(&world->herd, column + 2 * gap);
        for (int i = 0; i < count; i++) {
            put_vectors(&values, i, vectors_of(vector(x[others[i]], y[others[i]], z[others[i]])));
        }
        return values;
    }
    for (int i = 0; i < count; i++) {
        if (node->phrase.word == WORD_KIN) {
            values.parts[0][i] = lanes_truth(group_is_kin(lanes->group, others[i]));
        } else {
            put_vectors(&values, i,
                        vectors_of(value_as_vector(animal_word(world, others[i], node))));
        }
    }
    return values;
}

/* `offset`, `distance` or `direction`. */
static struct lane_values word_of_pair(struct lane_evaluator *lanes, const struct node *node)
{
    struct selection *selection = &lanes->selection;
    floats *first = (floats *)selection->entries;
    struct lane_values offsets = {{first, first + 1, first + 2},
                                  sizeof(struct shortlist_entry) / sizeof(floats)};
    if (node->phrase.word == WORD_OFFSET) {
        return offsets;
    }
    struct lane_values values = new_values(lanes, node->type, 1);
    for (int i = 0, count = selection->count; i < count; i++) {
        if (node->phrase.word == WORD_DISTANCE) {
            values.parts[0][i] = lanes_root(selection->entries[i].squared);
        } else {
            put_vectors(&values, i, vectors_unit(vectors_at(&offsets, i)));
        }
    }
    return values;
}

/* For a node that has no operands, and is no sum. */
static struct lane_values word_in_lanes(struct lane_evaluator *lanes, const struct node *node)
{
    enum word word = node->phrase.word;
    if (word == WORD_NUMBER || word == WORD_SETTING) {
        double number =
            word == WORD_NUMBER ? node->number : lanes->viewpoint.settings[node->detail].number;
        return same_in_all_lanes(lanes, TYPE_NUMBER, value_of_number(number));
    }
    if (word == WORD_LET) {
        floats *let = lanes->lets[node->detail];
        return (struct lane_values){{&let[0], &let[1], &let[2]}, 0};
    }
    if (phrase_is_of_neighbor(node->phrase)) {
        return node->phrase.subject == SUBJECT_OTHER ? word_of_other(lanes, node)
                                                     : word_of_pair(lanes, node);
    }
    if (word_is_random(word) || node->phrase.subject != SUBJECT_SELF) {
        return word_lane_by_lane(lanes, node,
                                 word_is_random(word) && node_is_in_sum(lanes->formula, node));
    }
    return word_of_self(lanes, node);
}
