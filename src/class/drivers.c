#include "class/drivers.h"

#include "sandbox/apply.h"
#include "sim/driving.h"

static bool is_held(const struct host *host, uint32_t id)
{
    for (int i = 0; i < host->connection_count; i++) {
        if (host->connections[i]->driven == id) {
            return true;
        }
    }
    return false;
}

/* -1 if the guest is to have none. In an arena, nobody steers another student's entry. */
static int species_for(const struct drivers *drivers, const struct world *world,
                       const struct class_arena *arena, const char *user)
{
    if (drivers->species[0] != '\0') {
        return setup_find_species(&world->setup, drivers->species);
    }
    if (arena == NULL) {
        return place_of_greatest(world->populations, world->setup.species_count);
    }
    const struct held_entry *held = entries_of_owner(&arena->entries, user);
    return held != NULL && held->species >= 0
               ? held->species
               : setup_find_species(&world->setup, arena->scene.challenge.wild);
}

/* 0 if all of that species are taken. */
static uint32_t free_animal(struct world *world, const struct host *host, int species)
{
    for (int i = 0; species >= 0 && world->populations[species] > 0 && i < world->herd.count; i++) {
        int slot = world_by_id(world)[i];
        if (herd_species(&world->herd, slot) == species &&
            driving_course(&world->herd, slot) == COURSE_OFF &&
            !is_held(host, herd_id(&world->herd, slot))) {
            return herd_id(&world->herd, slot);
        }
    }
    return 0;
}

/* An animal that cannot be let go just now, as during a rewind, stays on the list. */
static void let_go(struct drivers *drivers, struct sandbox *sandbox, const struct host *host)
{
    struct world *world = sandbox_run_on(sandbox, SIDE_MAIN)->world;
    int kept = 0;
    for (int i = 0; i < drivers->given_count; i++) {
        struct action action = {ACTION_DRIVE, .number = drivers->given[i], .course = COURSE_OFF};
        int slot = world_find_slot(world, drivers->given[i]);
        bool is_driven = slot >= 0 && driving_course(&world->herd, slot) != COURSE_OFF;
        drivers->given[kept] = drivers->given[i];
        kept += is_held(host, drivers->given[i]) ||
                (is_driven && !sandbox_apply(sandbox, ACTOR_GUEST, &action, &(struct problem){0}));
    }
    drivers->given_count = kept;
}

void drivers_follow(struct drivers *drivers, struct sandbox *sandbox, const struct host *host,
                    const struct class_arena *arena)
{
    /* A lesson on the wall has one student, and its journal must be theirs alone. */
    drivers->is_on &= sandbox->kind == SANDBOX_OWN;
    if (!drivers->is_on && drivers->given_count == 0) {
        return;
    }
    struct world *world = sandbox_run_on(sandbox, SIDE_MAIN)->world;
    bool is_same_world = drivers->opening == sandbox->openings;
    drivers->given_count = is_same_world ? drivers->given_count : 0;
    drivers->opening = sandbox->openings;
    for (int i = 0; i < host->connection_count; i++) {
        struct connection *connection = host->connections[i];
        bool keeps = drivers->is_on && is_same_world && connection->driven != 0 &&
                     world_find_slot(world, connection->driven) >= 0;
        connection->driven = keeps ? connection->driven : 0;
    }
    let_go(drivers, sandbox, host);
    for (int i = 0;
         drivers->is_on && i < host->connection_count && drivers->given_count < CONNECTION_LIMIT;
         i++) {
        struct connection *connection = host->connections[i];
        if (connection->user != NULL && connection->driven == 0) {
            connection->driven =
                free_animal(world, host, species_for(drivers, world, arena, connection->user));
            drivers->given[drivers->given_count] = connection->driven;
            drivers->given_count += connection->driven != 0;
        }
    }
}

void drivers_choose(struct drivers *drivers, const struct host *host, bool is_on,
                    const char *species)
{
    drivers->is_on = is_on;
    snprintf(drivers->species, sizeof drivers->species, "%s", species);
    for (int i = 0; i < host->connection_count; i++) {
        host->connections[i]->driven = 0;
    }
}
