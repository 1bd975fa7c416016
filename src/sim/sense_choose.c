/* Getting ready to sense, and choosing the loop that does it. */
#include <string.h>

#include "sim/bonds.h"
#include "sim/sense.h"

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

static void fix_velocities(void *context, int part, int parts)
{
    const struct world *world = context;
    int first = pool_share(world->herd.count, part, parts);
    int end = pool_share(world->herd.count, part + 1, parts);
    const uint32_t *species = herd_wholes(&world->herd, COLUMN_SPECIES);
    for (int axis = 0; axis < AXES; axis++) {
        const float *velocity = herd_numbers(&world->herd, COLUMN_VELOCITY + axis);
        int32_t *fixed = world->fixed_velocity[axis];
        if (world->setup.species_count == 1) {
            for (int slot = first; slot < end; slot++) {
                fixed[slot] = (int32_t)(velocity[slot] * world->velocity_scale[0]);
            }
            continue;
        }
        for (int slot = first; slot < end; slot++) {
            fixed[slot] = (int32_t)(velocity[slot] * world->velocity_scale[species[slot]]);
        }
    }
}

void sense_prepare(struct world *world)
{
    world_index(world);
    food_index(world);
    if (bonds_in_use(world)) {
        world_by_id(world);
    }
    /* Speed may have no limit, so each species' fixed point is fitted to its fastest. */
    struct pool *pool = world_pool(world);
    pool_run(pool, find_fastest, world);
    for (int species = 0; species < world->setup.species_count; species++) {
        float fastest = 1e-20F;
        for (int part = 0; part < pool_size(pool); part++) {
            fastest = larger(fastest, world->workers[part].fastest[species]);
        }
        world->velocity_scale[species] = FIXED_ONE / 2 / fastest;
    }
    pool_run(pool, fix_velocities, world);
}

void sense_block(const struct world *world, struct worker *worker, struct span slots)
{
    for (int slot = slots.first; slot < slots.end; slot++) {
        const struct plan *plan = &world->plans[herd_species(&world->herd, slot)];
        sense_one(world, worker, &plan->sight, slot, slot - slots.first, NULL);
    }
}
