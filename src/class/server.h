/* The teacher's side of a class. It shares the sandbox's world, or collects work on lessons. */
#pragma once

#include "class/arena.h"
#include "class/collection.h"
#include "class/drivers.h"
#include "net/host.h"
#include "sandbox/sandbox.h"

/* Decides who may come in, as `admit` in struct host_calls. */
struct admission {
    void *context;
    char *(*admit)(void *context, uid_t account, struct problem *problem);
};

struct server {
    struct sandbox
        *sandbox; /* with lessons it is empty, and says only whether the class is paused */
    struct collection *collection; /* NULL while a world is shared */
    struct host host;
    struct admission admission;
    const char *join_line; /* what students type */

    struct class_arena *arena;  /* NULL unless the shared world is an arena */
    uint64_t arena_number;      /* rises when one begins or ends */
    const char *entries_folder; /* NULL for the usual one */
    struct drivers drivers;

    /* Of the sandbox, when it was last sent. */
    uint64_t world_revision;
    uint64_t settings_revision;

    double served_at;
    double minutes_due_at; /* when the board's minutes have to be counted again */
};

/* Takes ownership of the listener. The rest has to outlive the server. */
struct server *server_make(struct sandbox *sandbox, struct collection *collection,
                           struct listener listener, const char *account_name,
                           struct admission admission);
void server_free(struct server *server);

struct waiting server_waiting(struct server *server);

/* Hears the guests and answers them. True if there is something new to draw. */
bool server_serve(struct server *server);

/* Gives the controls to the guest in that place among those present, or to nobody for -1. */
void server_give_controls(struct server *server, int place);
