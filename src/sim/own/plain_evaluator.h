/* Working out an own rule's formulas for one animal, by walking their trees.
 *
 * Like sensing, this exists twice. This is the plain way, to be read first; sense/formula_pass.h
 * does the same arithmetic for several animals at once, and gives the same bits. */
#pragma once

#include "sim/own/surroundings.h"

struct plain_evaluator {
    struct evaluator evaluator;
    struct viewpoint viewpoint;
    int neighbor_count; /* in worker->slots */
    int other;          /* the neighbor's slot inside a sum, and otherwise -1 */
    struct seen_thing nearest_things[SUBJECT_COUNT];
    struct value lets[LET_LIMIT];
};

/* Looks around, and works out the lets. The world has to be prepared for sensing. */
void plain_begin(struct plain_evaluator *plain, struct viewpoint viewpoint);

struct value plain_value(struct plain_evaluator *plain, const struct formula *formula);

/* Terms are added as whole numbers, so that their order cannot matter. They are first multiplied by
 * a power of two that brings the largest to between 2^23 and 2^24, so that tiny terms keep as many
 * digits as huge ones. That power's bits are this, less the bits of the largest term's exponent. */
#define SUM_SCALE_BITS ((127U + 23 + 127) << 23)
#define EXPONENT_BITS 0x7F800000U
