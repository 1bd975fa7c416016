#include "sim/sense/dispatch.h"

#include <string.h>

#include "sim/sense/avx2.h"
#include "sim/sense/bonds.h"
#include "sim/sense/portable.h"
#include "sim/sense/sense.h"

static void find_fastest(void *context, int part, int parts)
{
    const struct world *world = context;
    const struct herd *herd = &world->herd;
    int first = pool_share(herd->count, part, parts);
    int end = pool_share(herd->count, part + 1, parts);
    float *fastest = world->workers[part].fastest;
    memset(fastest, 0, sizeof world->workers[part].fastest);
    for (int slot = first; slot < end; slot++) {
        vec3s velocity = herd_vector(herd, COLUMN_VELOCITY, slot);
        float largest = larger(larger(fabsf(velocity.x), fabsf(velocity.y)), fabsf(velocity.z));
        if (largest > fastest[herd_species(herd, slot)]) {
            fastest[herd_species(herd, slot)] = largest;
        }
    }
}

/* Hunters are few, so their prey search this list and not the whole herd. */
static void list_hunters(struct world *world)
{
    uint64_t feared = 0;
    bool anyone_looks = false;
    for (int species = 0; species < world->setup.species_count; species++) {
        const struct sight *sight = &world->plans[species].sight;
        bool looks = sight->radius[SENSE_PREDATOR] > 0 || sight->own_rules_fear;
        anyone_looks |= looks;
        feared |= looks ? sight->predators : 0;
    }
    int count = 0;
    for (int slot = 0, end = world->herd.count; anyone_looks && slot < end; slot++) {
        world->hunters_before[slot] = count;
        world->hunters[count] = slot;
        count += in_set(feared, herd_species(&world->herd, slot));
    }
    world->hunters_before[world->herd.count] = count;
}

void sense_prepare(struct world *world)
{
    world_index(world);
    food_index(world);
    if (bonds_in_use(world)) {
        world_by_id(world);
    }
    /* Speed may be unlimited, so each species' fixed-point scale is fitted to its fastest
     * animal. */
    struct pool *pool = world_pool(world);
    pool_run(pool, find_fastest, world);
    for (int species = 0; species < world->setup.species_count; species++) {
        float fastest = 1e-20F;
        for (int part = 0; part < pool_size(pool); part++) {
            fastest = larger(fastest, world->workers[part].fastest[species]);
        }
        world->velocity_scale[species] = FIXED_ONE / 2 / fastest;
    }
    list_hunters(world);
    for (int i = 0; i < world->worker_count; i++) {
        answer_space_prepare(&world->workers[i].answer_space, &world->setup);
    }
}

static void sense_block_plain(const struct world *world, struct worker *worker, struct span slots)
{
    for (int slot = slots.first; slot < slots.end; slot++) {
        const struct plan *plan = &world->plans[herd_species(&world->herd, slot)];
        sense_one(world, worker, &plan->sight, slot, slot - slots.first, NULL);
    }
}

void sense_block(const struct world *world, struct worker *worker, struct span slots)
{
    if (world->run_options.plain) {
        sense_block_plain(world, worker, slots);
        return;
    }
#ifdef __x86_64__
    if (!world->run_options.portable && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("fma")) {
        sense_block_avx2(world, worker, slots);
        return;
    }
#endif
    sense_block_portable(world, worker, slots);
}
