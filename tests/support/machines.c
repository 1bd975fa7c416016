#include "support/machines.h"

#include "base/memory.h"
#include "sim/hash.h"
#include "support/check.h"

/* A tick of fewer animals than this costs about as much. */
#define SMALL_WORLD 100

struct way {
    const char *index;
    int threads;
    bool plain;
    bool portable;
};

static uint64_t hash_after(const char *preset, const char *changes, int ticks, struct way way)
{
    char *all = string_print("world.index=%s;%s", way.index, changes);
    struct run *run = start(preset, all);
    struct pool *pool = pool_make(way.threads);
    run->world->run_options = (struct run_options){pool, way.plain, way.portable};
    advance(run, ticks);
    uint64_t hash = world_hash(run->world);
    run_free(run);
    pool_free(pool);
    free(all);
    return hash;
}

void assert_one_hash(const char *preset, const char *changes, int ticks)
{
    static const struct way ways[] = {
        {"grid", 1, false, false},   {"grid", 2, false, false},  {"grid", 3, false, true},
        {"octree", 4, false, false}, {"brute", 5, false, false}, {"grid", 6, true, false},
        {"octree", 7, false, true},  {"grid", 8, false, false},
    };
    uint64_t wanted = hash_after(preset, changes, ticks, (struct way){"grid", 1, true, false});
    for (int i = 0; i < COUNT_OF(ways); i++) {
        if (hash_after(preset, changes, ticks, ways[i]) != wanted) {
            fail_msg("%s differs with the %s index and %d threads", preset, ways[i].index,
                     ways[i].threads);
        }
    }
}

int ticks_for(const char *preset, int animal_ticks)
{
    struct run *run = start(preset, "");
    int animals = larger_int(run->world->herd.count, SMALL_WORLD);
    run_free(run);
    return larger_int(animal_ticks / animals, 2);
}
