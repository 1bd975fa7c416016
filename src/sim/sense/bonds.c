#include "sim/sense/bonds.h"

#include "sim/sense/neighbors.h"

bool bonds_in_use(const struct world *world)
{
    return world->herd.now[COLUMN_BOND] != NULL;
}

static bool holds(const uint32_t *ids, int count, uint32_t id)
{
    for (int i = 0; i < count; i++) {
        if (ids[i] == id) {
            return true;
        }
    }
    return false;
}

static void mend_one(struct world *world, int slot)
{
    struct herd *herd = &world->herd;
    int species = herd_species(herd, slot);
    const struct sight *sight = &world->plans[species].sight;
    int wanted = sight->mode == NEIGHBORS_FIXED ? sight->neighbor_count : 0;
    uint32_t ids[NEIGHBOR_LIMIT] = {0};
    int count = 0;
    for (int i = 0; i < wanted; i++) {
        uint32_t id = herd_whole(herd, COLUMN_BOND + i, slot);
        if (world_slot_of(world, id) >= 0) {
            ids[count++] = id;
        }
    }
    if (count < smaller_int(wanted, world->populations[species] - 1)) {
        struct nearest nearest;
        neighbors_nearest(world, world->workers, slot, wanted, set_of(species), &nearest);
        for (int i = 0; i < nearest.count && count < wanted; i++) {
            if (!holds(ids, count, herd_id(herd, nearest.slots[i]))) {
                ids[count++] = herd_id(herd, nearest.slots[i]);
            }
        }
    }
    for (int i = 0; i < NEIGHBOR_LIMIT && herd->now[COLUMN_BOND + i] != NULL; i++) {
        herd_wholes(herd, COLUMN_BOND + i)[slot] = ids[i];
    }
}

void bonds_mend(struct world *world)
{
    if (!bonds_in_use(world)) {
        return;
    }
    world_by_id(world);
    for (int slot = 0; slot < world->herd.count; slot++) {
        mend_one(world, slot);
    }
}
