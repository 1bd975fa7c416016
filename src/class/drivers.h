/* Every guest drives one animal of the shared world. The host hands them out, gives a guest another
 * when theirs has died, and lets an animal go when its guest has left. */
#pragma once

#include "class/arena.h"
#include "net/host.h"

/* Start it as {0}. */
struct drivers {
    bool is_on;
    char species[WORD_ROOM]; /* empty for a guest's own entry, or else the commonest */
    uint64_t opening;        /* of the world that the ids below are from */
    uint32_t given[CONNECTION_LIMIT];
    int given_count;
};

/* `arena` may be NULL. */
void drivers_follow(struct drivers *drivers, struct sandbox *sandbox, const struct host *host,
                    const struct class_arena *arena);

/* Every guest gives up the animal that it has. */
void drivers_choose(struct drivers *drivers, const struct host *host, bool is_on,
                    const char *species);
