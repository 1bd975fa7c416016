/* The signs and functions of formulas, for a group's lanes. This is a part of formula_pass.h.
 *
 * Each works through a whole list of neighbors in one short loop, so walking the formula's tree
 * costs little. formula/value.c says what the results have to be. */
#pragma once

#include "formula/value.h"
#include "sim/sense/lanes.h"

/* A node's value in each lane: one for each neighbor, or with a step of 0 the same for them all. A
 * number has the same list for each of its three parts. */
struct lane_values {
    floats *parts[AXES];
    ptrdiff_t step;
};

/* One node's work. */
struct lane_operation {
    const struct node *node;
    struct lane_values operands[OPERAND_LIMIT];
    struct lane_values result;
    ptrdiff_t count;
};

LANE_FUNCTION floats part_at(const struct lane_values *values, int axis, ptrdiff_t place)
{
    return values->parts[axis][place * values->step];
}

LANE_FUNCTION struct vectors vectors_at(const struct lane_values *values, ptrdiff_t place)
{
    return (struct vectors){part_at(values, 0, place), part_at(values, 1, place),
                            part_at(values, 2, place)};
}

LANE_FUNCTION floats lanes_finite(floats value)
{
    return lanes_keep(lanes_absolute(value) < INFINITY, value);
}

LANE_FUNCTION void put_vectors(const struct lane_values *values, ptrdiff_t place,
                               struct vectors value)
{
    values->parts[0][place] = value.x;
    values->parts[1][place] = value.y;
    values->parts[2][place] = value.z;
}

static struct value value_in_lane(const struct lane_values *values, ptrdiff_t place, int lane)
{
    return (struct value){{part_at(values, 0, place)[lane], part_at(values, 1, place)[lane],
                           part_at(values, 2, place)[lane]}};
}

static void put_in_lane(const struct lane_values *values, ptrdiff_t place, int lane,
                        struct value value)
{
    for (int axis = 0; axis < AXES; axis++) {
        values->parts[axis][place][lane] = (float)value.parts[axis];
    }
}

LANE_FUNCTION struct vectors vectors_scale(struct vectors a, floats factor)
{
    return (struct vectors){a.x * factor, a.y * factor, a.z * factor};
}

LANE_FUNCTION struct vectors vectors_unit(struct vectors a)
{
    floats squared = vectors_dot(a, a);
    floats factor = 1 / lanes_root(lanes_larger(squared, lanes_of(TINY)));
    return vectors_scale(a, lanes_keep(squared > TINY, factor));
}

LANE_FUNCTION struct vectors vectors_clip(struct vectors a, floats limit)
{
    floats length = lanes_larger(lanes_root(vectors_dot(a, a)), lanes_of(TINY));
    return vectors_scale(a, lanes_smaller(limit / length, lanes_of(1)));
}

LANE_FUNCTION floats lanes_truth(mask holds)
{
    return lanes_keep(holds, lanes_of(1));
}

/* WORD_POWER stands for a square here. */
LANE_FUNCTION floats operate_on_lanes(enum word word, floats a, floats b)
{
    switch (word) {
    case WORD_ADD:
        return lanes_finite(a + b);
    case WORD_SUBTRACT:
        return lanes_finite(a - b);
    case WORD_MULTIPLY:
        return lanes_finite(a * b);
    case WORD_DIVIDE:
        return lanes_finite(a / b);
    case WORD_POWER:
        return lanes_finite(a * a);
    case WORD_SQRT:
        return lanes_finite(lanes_root(a));
    case WORD_NEGATE:
        return -a;
    case WORD_ABS:
        return lanes_absolute(a);
    case WORD_SMALLER:
    case WORD_AND:
        return lanes_smaller(a, b);
    case WORD_LARGER:
    case WORD_OR:
        return lanes_larger(a, b);
    case WORD_NOT:
        return 1 - a;
    case WORD_AT_MOST:
        return lanes_truth(a <= b);
    case WORD_AT_LEAST:
        return lanes_truth(a >= b);
    case WORD_UNEQUAL:
        return lanes_truth(a != b);
    case WORD_LESS:
        return lanes_truth(a < b);
    case WORD_MORE:
        return lanes_truth(a > b);
    default:
        return lanes_truth(a == b);
    }
}

/* Every call passes a constant `word`, so the compiler makes a separate loop for each. The work is
 * passed by value, so that the compiler knows that the loop does not change it. */
LANE_FUNCTION void operate_on_axes(struct lane_operation work, enum word word)
{
    const struct lane_values *first = &work.operands[0];
    const struct lane_values *last = &work.operands[work.node->operand_count - 1];
    bool is_vector = work.node->type == TYPE_VECTOR;
    for (ptrdiff_t i = 0; !is_vector && i < work.count; i++) {
        work.result.parts[0][i] = operate_on_lanes(word, part_at(first, 0, i), part_at(last, 0, i));
    }
    for (ptrdiff_t i = 0; is_vector && i < work.count; i++) {
        struct vectors a = vectors_at(first, i);
        struct vectors b = vectors_at(last, i);
        put_vectors(&work.result, i,
                    (struct vectors){operate_on_lanes(word, a.x, b.x),
                                     operate_on_lanes(word, a.y, b.y),
                                     operate_on_lanes(word, a.z, b.z)});
    }
}

LANE_FUNCTION void operate_on_vectors(struct lane_operation work, enum word word)
{
    for (ptrdiff_t i = 0; i < work.count; i++) {
        struct vectors a = vectors_at(&work.operands[0], i);
        struct vectors b = vectors_at(&work.operands[work.node->operand_count - 1], i);
        if (word == WORD_LENGTH || word == WORD_DOT) {
            work.result.parts[0][i] =
                lanes_finite(word == WORD_DOT ? vectors_dot(a, b) : lanes_root(vectors_dot(a, a)));
        } else {
            put_vectors(&work.result, i,
                        word == WORD_UNIT ? vectors_unit(a)
                                          : vectors_clip(a, lanes_larger(b.x, lanes_of(0))));
        }
    }
}

/* `if` and `vector`. */
static void choose_parts(const struct lane_operation *work)
{
    const struct lane_values *operands = work->operands;
    for (int axis = 0; axis < type_width(work->node->type); axis++) {
        for (ptrdiff_t i = 0; i < work->count; i++) {
            work->result.parts[axis][i] =
                work->node->phrase.word == WORD_VECTOR
                    ? part_at(&operands[axis], 0, i)
                    : lanes_choose(part_at(&operands[0], 0, i) > 0, part_at(&operands[1], axis, i),
                                   part_at(&operands[2], axis, i));
        }
    }
}

#define LOOP_FOR(word, loop) \
    case word:               \
        loop(*work, word);   \
        break

/* For any sign or function that is not slow. */
static void operate_in_lanes(const struct lane_operation *work)
{
    switch (work->node->phrase.word) {
        LOOP_FOR(WORD_ADD, operate_on_axes);
        LOOP_FOR(WORD_SUBTRACT, operate_on_axes);
        LOOP_FOR(WORD_MULTIPLY, operate_on_axes);
        LOOP_FOR(WORD_DIVIDE, operate_on_axes);
        LOOP_FOR(WORD_POWER, operate_on_axes);
        LOOP_FOR(WORD_SQRT, operate_on_axes);
        LOOP_FOR(WORD_NEGATE, operate_on_axes);
        LOOP_FOR(WORD_ABS, operate_on_axes);
        LOOP_FOR(WORD_SMALLER, operate_on_axes);
        LOOP_FOR(WORD_LARGER, operate_on_axes);
        LOOP_FOR(WORD_AND, operate_on_axes);
        LOOP_FOR(WORD_OR, operate_on_axes);
        LOOP_FOR(WORD_NOT, operate_on_axes);
        LOOP_FOR(WORD_AT_MOST, operate_on_axes);
        LOOP_FOR(WORD_AT_LEAST, operate_on_axes);
        LOOP_FOR(WORD_UNEQUAL, operate_on_axes);
        LOOP_FOR(WORD_LESS, operate_on_axes);
        LOOP_FOR(WORD_MORE, operate_on_axes);
        LOOP_FOR(WORD_EQUAL, operate_on_axes);
        LOOP_FOR(WORD_LENGTH, operate_on_vectors);
        LOOP_FOR(WORD_DOT, operate_on_vectors);
        LOOP_FOR(WORD_UNIT, operate_on_vectors);
        LOOP_FOR(WORD_CLIP, operate_on_vectors);
    default:
        choose_parts(work);
    }
}
