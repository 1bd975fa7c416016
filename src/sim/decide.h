/* Deciding: the one place where the rules are called, weighted and added up. */
#pragma once

#include "sim/world.h"

/* Lanes are sorted by species. In a block with only one, they lie in the order of the slots. */
static inline bool lanes_follow_slots(const struct herd *herd, const struct block *block, int count)
{
    return herd_species(herd, block->slot[0]) == herd_species(herd, block->slot[count - 1]);
}

/* Copies the animals' state from the herd into the lanes. block->slot says which animal each lane
 * holds. */
void decide_load(const struct world *world, struct block *block, int count);

/* These prepare the block for the rules of one species, and then for one of those rules. */
void decide_begin(const struct world *world, struct worker *worker, int species);
void decide_choose_rule(struct turn *turn, int rule);

/* Leaves the sum in block->steering, for lanes of one species that have been sensed. `parts` may be
 * NULL; otherwise it gets each rule's weighted share for the first lane. */
void decide(const struct world *world, struct worker *worker, struct span lanes,
            vec3s parts[RULE_LIMIT]);
