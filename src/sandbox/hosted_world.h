/* A teacher's world as a guest has it: the settings, and a snapshot that the wire fills. */
#pragma once

#include "sandbox/sandbox.h"

struct hosted_world {
    struct scene scene; /* as it was when the guest came */
    struct world
        *scenery; /* the present settings and their rocks; it has no animals and never runs */
    bool has_controls;
    uint32_t driven;       /* the animal that the host lets this guest drive, or 0 */
    struct journal unsent; /* the guest's changes, on their way to the host */
};

/* Opens the scene, or brings its settings up to date if it is the one that is open. */
void hosted_world_show(struct sandbox *sandbox, const struct scene *scene);
void hosted_world_free(struct hosted_world *hosted);

/* A setting is changed here too, so that the next key starts from it without waiting for the host.
 */
bool hosted_world_change(struct sandbox *sandbox, const struct action *action,
                         struct problem *problem);

/* A copy of the scenery with the snapshot's animals in it, each with only its place and heading, so
 * that metrics can be read. The caller frees it. */
struct world *hosted_world_with_animals(const struct sandbox *sandbox);
