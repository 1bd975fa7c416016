/* How an own rule answers when it is asked to steer.
 *
 * Its sums need the same neighbors as sensing does, so the vector pass works out its formulas on
 * the way and leaves the results here. For an animal that it has left out, the plain evaluator
 * does the work. */
#pragma once

#include <stddef.h>

#include "sim/block.h"

/* An answer is these numbers. A truth is 1 or 0. */
enum {
    ANSWER_WHEN,
    ANSWER_CLAIMS,
    ANSWER_FORCE,
    ANSWER_MEMORY = ANSWER_FORCE + AXES,
    ANSWER_PARTS = ANSWER_MEMORY + RULE_MEMORY_LIMIT
};

/* One rule's, for the slots of a block. */
struct answers {
    float parts[ANSWER_PARTS][LANE_ROOM];
};

/* What one worker keeps for the own rules. Start it as {0}. */
struct answer_space {
    struct span slots;              /* that the vector pass has been through */
    int32_t is_left_out[LANE_ROOM]; /* for each of those */
    struct answers *rules;
    int rule_count;
    void *scratch; /* for the values of one formula's nodes */
    size_t scratch_bytes;
};

struct setup;

/* Makes room for the setup's rules, and forgets the answers. */
void answer_space_prepare(struct answer_space *space, const struct setup *setup);
void answer_space_free(struct answer_space *space);

/* The `steer` of every own rule. */
void own_rule_steer(struct block *block, struct span lanes);
