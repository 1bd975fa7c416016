/* Animals coming into the world and leaving it. Every arrival after the start counts as a birth and
 * every departure as a death, so the two always explain the change in population. */
#pragma once

#include "sim/world.h"

/* Places the animals at the start of a run, beginning with those from `agent` lines. */
void population_place(struct world *world);

/* A new animal at its species' start. `how` goes into the event. Returns its slot. */
int population_add(struct world *world, int species, const char *how);
void population_add_child(struct world *world, const struct birth *birth);

/* Marks the animal as dead. It keeps its slot until population_clear_dead. */
void population_kill(struct world *world, int slot, enum tally cause, uint32_t killer);
void population_clear_dead(struct world *world);

/* Adds animals, or removes the newest, until the species has what its `count` says. */
void population_match_count(struct world *world, int species);

static inline int species_full_count(const struct species *species)
{
    return species->count + species->agent_count;
}
