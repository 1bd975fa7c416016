#include "sim/sense/neighbors.h"

int neighbors_in_radius(const struct world *world, struct worker *worker, int slot, float radius)
{
    vec3s position = world_position(world, slot);
    int span_count = index_near(&world->index, position, radius, worker->spans);
    int count = 0;
    for (int i = 0; i < span_count; i++) {
        for (int other = worker->spans[i].first; other < worker->spans[i].end; other++) {
            worker->slots[count] = other;
            bool within = world_squared_distance(world, position, other) < radius * radius;
            count += within & (other != slot);
        }
    }
    return count;
}

static bool comes_before(const struct world *world, int slot, float squared,
                         const struct nearest *nearest, int place)
{
    if (squared != nearest->squared[place]) {
        return squared < nearest->squared[place];
    }
    return herd_id(&world->herd, slot) < herd_id(&world->herd, nearest->slots[place]);
}

void nearest_offer(const struct world *world, int slot, float squared, int wanted,
                   struct nearest *nearest)
{
    if (nearest->count == wanted && !comes_before(world, slot, squared, nearest, wanted - 1)) {
        return;
    }
    nearest->count = smaller_int(nearest->count + 1, wanted);
    int place = nearest->count - 1;
    for (; place > 0 && comes_before(world, slot, squared, nearest, place - 1); place--) {
        nearest->slots[place] = nearest->slots[place - 1];
        nearest->squared[place] = nearest->squared[place - 1];
    }
    nearest->slots[place] = slot;
    nearest->squared[place] = squared;
}

void neighbors_nearest(const struct world *world, struct worker *worker, int slot, int wanted,
                       uint64_t species, struct nearest *nearest)
{
    vec3s position = world_position(world, slot);
    nearest->checks = 0;
    for (float reach = world->index.reach;;) {
        int span_count = index_near(&world->index, position, reach, worker->spans);
        nearest->count = 0;
        for (int i = 0; i < span_count; i++) {
            for (int other = worker->spans[i].first; other < worker->spans[i].end; other++) {
                if (other != slot && in_set(species, herd_species(&world->herd, other))) {
                    nearest_offer(world, other, world_squared_distance(world, position, other),
                                  wanted, nearest);
                    nearest->checks++;
                }
            }
        }
        /* The search found everyone within its reach. If a result lies beyond that, a nearer one
         * may have been missed. */
        float farthest = nearest->count == wanted ? sqrtf(nearest->squared[wanted - 1]) : INFINITY;
        if (farthest <= reach || spans_length(worker->spans, span_count) == world->herd.count) {
            return;
        }
        reach = smaller(farthest, 4 * reach);
    }
}

void neighbors_chosen(const struct world *world, struct worker *worker, int slot,
                      struct nearest *chosen)
{
    int species = herd_species(&world->herd, slot);
    const struct sight *sight = &world->plans[species].sight;
    if (sight->mode == NEIGHBORS_NEAREST) {
        neighbors_nearest(world, worker, slot, sight->neighbor_count, set_of(species), chosen);
        return;
    }
    chosen->count = 0;
    for (int i = 0; i < sight->neighbor_count; i++) {
        int other = world_slot_of(world, herd_whole(&world->herd, COLUMN_BOND + i, slot));
        if (other >= 0) {
            float squared = world_squared_distance(world, world_position(world, slot), other);
            nearest_offer(world, other, squared, sight->neighbor_count, chosen);
        }
    }
    chosen->checks = chosen->count;
}
