/* Explains why an animal turns, by running its next tick with the real code and discarding the
 * result. */
#pragma once

#include "sim/world.h"

struct explanation {
    int slot;
    int species;
    vec3s parts[RULE_LIMIT]; /* each rule's weighted steering; zero if it is off or silenced */
    int claimed_by;          /* a rule, or -1 */
    vec3s steering;          /* the sum of the parts */
    vec3s applied;           /* the change of velocity in a second, after every limit */
    vec3s next_velocity;
    float range; /* the longest radius of its rules that look at other animals */
};

/* Call this once after the world has changed, before any of the others. */
void explain_prepare(struct world *world);

/* False if no such animal lives. */
bool explain_animal(struct world *world, uint32_t id, struct explanation *explanation);

/* The sorted ids of the neighbors that the animal sees, for the caller to free. */
uint32_t *explain_seen(struct world *world, const struct explanation *explanation, int *count);
