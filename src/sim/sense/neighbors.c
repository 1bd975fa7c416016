#include "sim/sense/neighbors.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/wide.h"

#define SHORT_LIST 256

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

struct numbered_slot {
    uint32_t id;
    int slot;
};

static int compare_ids(const void *a, const void *b)
{
    uint32_t id_a = ((const struct numbered_slot *)a)->id;
    uint32_t id_b = ((const struct numbered_slot *)b)->id;
    return (id_a > id_b) - (id_a < id_b);
}

static void sort_long_list(const uint32_t *all_ids, int *slots, int count)
{
    struct numbered_slot *list = NEW(struct numbered_slot, count);
    for (int i = 0; i < count; i++) {
        list[i] = (struct numbered_slot){all_ids[slots[i]], slots[i]};
    }
    qsort(list, (size_t)count, sizeof *list, compare_ids);
    for (int i = 0; i < count; i++) {
        slots[i] = list[i].slot;
    }
    free(list);
}

/* In a short list, each slot's place is found by counting the lower ids. That is more comparisons
 * than qsort makes, but they vectorize and have no branch to mispredict. */
WIDE_LOOPS void neighbors_sort_by_id(const struct world *world, int *slots, int count)
{
    uint32_t *all_ids = herd_wholes(&world->herd, COLUMN_ID);
    if (count > SHORT_LIST) {
        sort_long_list(all_ids, slots, count);
        return;
    }
    int unsorted[SHORT_LIST];
    uint32_t ids[SHORT_LIST];
    for (int i = 0; i < count; i++) {
        unsorted[i] = slots[i];
        ids[i] = all_ids[slots[i]];
    }
    for (int i = 0; i < count; i++) {
        int place = 0;
        for (int other = 0; other < count; other++) {
            place += ids[other] < ids[i];
        }
        slots[place] = unsorted[i];
    }
}
