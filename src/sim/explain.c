#include "sim/explain.h"

#include "base/memory.h"
#include "sim/decide.h"
#include "sim/edges.h"
#include "sim/motion.h"
#include "sim/rule.h"
#include "sim/sense/dispatch.h"
#include "sim/sense/neighbors.h"
#include "sim/sense/sense.h"

void explain_prepare(struct world *world)
{
    sense_prepare(world);
    world_by_id(world);
}

bool explain_animal(struct world *world, uint32_t id, struct explanation *explanation)
{
    int slot = world_slot_of(world, id);
    if (slot < 0) {
        return false;
    }
    int species = herd_species(&world->herd, slot);
    const struct sight *sight = &world->plans[species].sight;
    *explanation = (struct explanation){.slot = slot, .species = species};
    explanation->range = sight_neighbor_reach(sight);

    struct worker *worker = world->workers;
    struct block *block = &worker->block;
    struct span lane = {0, 1};
    block->slot[0] = slot;
    sense_one(world, worker, sight, slot, 0, NULL);
    decide_load(world, block, 1);
    decide_begin(world, worker, species);
    decide(world, worker, lane, explanation->parts);
    int claim = block->claimed_by[0];
    for (int rule = 0; claim >= 0 && rule < RULE_LIMIT; rule++) {
        explanation->parts[rule] = rule == claim ? explanation->parts[rule] : vector_zero();
    }
    explanation->claimed_by = claim < RULE_LIMIT ? claim : -1;
    explanation->steering = LANE_VECTOR(block->steering, 0);

    motion_apply(world, block, lane);
    edges_enforce(world, worker, lane);
    worker->contacts[species] = 0;
    explanation->next_velocity = LANE_VECTOR(block->velocity, 0);
    vec3s before = herd_vector(&world->herd, COLUMN_VELOCITY, slot);
    explanation->applied = vector_scale(vector_subtract(explanation->next_velocity, before),
                                        1 / world->setup.world.dt);
    return true;
}

uint32_t *explain_seen(struct world *world, const struct explanation *explanation, int *count)
{
    struct block *block = &world->workers->block;
    block->slot[0] = explanation->slot;
    decide_load(world, block, 1);
    decide_begin(world, world->workers, explanation->species);
    struct animal me = animal_in_lane(block, 0);
    struct neighbors heeded = neighbors_heeded(&me, explanation->range);
    uint32_t *ids = NEW(uint32_t, heeded.count);
    for (int i = 0; i < heeded.count; i++) {
        ids[i] = herd_id(&world->herd, heeded.slots[i]);
    }
    *count = heeded.count;
    return ids;
}
