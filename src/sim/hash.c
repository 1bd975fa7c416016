#include "sim/hash.h"

#include <string.h>

#include "sim/world.h"

static uint32_t bits_of(float number)
{
    uint32_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

/* A value that is still the initial one adds nothing. So the hash does not depend on which columns
 * are allocated, and a new rule in the list changes no hash until a species uses it. */
static uint64_t hash_column(const struct world *world, int column)
{
    char name[WORD_ROOM];
    column_name(&world->setup, column, name);
    char folded[WORD_ROOM];
    words_fold(name, folded);
    uint64_t start = hash_text(folded);
    bool whole = column_is_whole(column);
    uint32_t initial = whole ? 0 : bits_of(column_initial(column));
    const struct herd *herd = &world->herd;
    uint64_t sum = 0;
    for (int slot = 0; slot < herd->count; slot++) {
        uint32_t bits =
            whole ? herd_wholes(herd, column)[slot] : bits_of(herd_numbers(herd, column)[slot]);
        sum += bits != initial ? hash_mix(start, (uint64_t)herd_id(herd, slot) << 32 | bits) : 0;
    }
    return sum;
}

/* Each value is mixed with its animal's id and the results are added, so the order of the slots
 * cannot matter and nothing needs sorting. */
uint64_t world_hash(const struct world *world)
{
    uint64_t animals = 0;
    for (int i = 0; i < world->herd.open_count; i++) {
        animals += hash_column(world, world->herd.open[i]);
    }
    uint64_t hash = hash_mix(hash_mix(hash_mix(0, (uint64_t)world->tick), world->next_id), animals);
    for (int site = 0; site < world->food.count; site++) {
        hash = hash_mix(hash, (uint64_t)world->food.ripe_at[site]);
    }
    for (int i = 0; i < world->food.crumb_count; i++) {
        for (int axis = 0; axis < AXES; axis++) {
            hash = hash_mix(hash, bits_of(world->food.crumbs[i].raw[axis]));
        }
    }
    return hash;
}
