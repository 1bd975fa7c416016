/* The host's end of a class: who is connected, and what each of them has yet to be sent.
 *
 * The host never waits for a guest and keeps no backlog for one. It remembers what each guest has
 * had, and once that has gone out, sends the present. Guests are heard in rounds with a rest
 * between, a portion each, so no guest can keep the host busy. */
#pragma once

#include "base/clock.h"
#include "net/link.h"
#include "net/listener.h"
#include "sim/snapshot.h"

#define CONNECTION_LIMIT 250

/* A guest, as the host knows it. */
struct connection {
    struct link link;
    uint64_t number; /* from 1; no other connection of this host has had it */
    uid_t account;
    char *user; /* NULL until it is welcomed; in a kiosk, NAME@ACCOUNT */
    char *name;
    int tile;
    struct request request;
    bool has_controls;
    uint32_t driven; /* the animal that it may drive, or 0 */
    struct numbered_line own_note;
    struct numbered_line warning;
    uint32_t answered_hand;
    double asked_at;       /* when its hand went up */
    uint32_t watch_number; /* as in struct notice */
    struct text attempt;   /* the last MESSAGE_ATTEMPT, until it is shown */
    double worked_at;      /* when it last sent work */
    uint32_t work_taken;   /* messages with work that were accepted, and courses sent */
    uint32_t work_saved;   /* how many of those are on disk */
    bool is_disconnected;

    double arrived_at;
    double allowance; /* the bytes that it may still send, as of `heard_at` */
    double heard_at;

    /* What it has been sent. */
    struct text notice;
    uint64_t course_number;
    struct text census;
    uint64_t scene_number;
    uint64_t frame_number;
    int frames_owing;
    bool owes_instruments; /* it has had a frame, and not yet what its request asks for with it */
    uint64_t graph_serial;
    uint32_t graph_edition;
    int graph_samples;
    uint64_t arena_number;
    int arena_removals;
    struct text standings;
};

static inline bool connection_has_hand_up(const struct connection *connection)
{
    return connection->request.hand > connection->answered_hand;
}

/* What the host leaves to its owner. */
struct host_calls {
    void *context;

    /* The account's name, for the host to free; NULL if it may not come in. */
    char *(*admit)(void *context, uid_t account, struct problem *problem);
    /* May put the spelling that the class knows in place of a kiosk's user. */
    void (*recognize)(void *context, char **user);
    void (*welcome)(void *context, struct connection *connection);

    /* A refusal goes back to the guest as a warning. */
    bool (*change)(void *context, struct connection *connection, const char *change, bool joins,
                   struct problem *problem);
    bool (*progress)(void *context, struct connection *connection, const char *lesson,
                     const struct text *hand_in, struct problem *problem);

    void (*entry)(void *context, struct connection *connection, const struct text *entry);
    /* Paints the snapshot that is being sent. An empty name means by species. */
    void (*paint)(void *context, const char *name);
};

struct host {
    struct listener listener;
    const char *account_name;
    const struct clock *clock;
    struct host_calls calls;
    struct connection **connections; /* in the order that they came */
    int connection_count;
    struct pollfd watched[CONNECTION_LIMIT + 1];
    double rests_until;
    uint64_t arrival_count;
    uint32_t watch_count;

    /* What the class is to see. Its owner sets the first two, and counts each new picture. */
    bool paused;
    struct numbered_line note;
    uint64_t frame_number;
    struct text scene;
    uint64_t scene_number;
};

void host_close(struct host *host);

/* Takes ownership of a connection. */
void host_take(struct host *host, int socket);
struct waiting host_waiting(struct host *host);

/* One round, unless the host is resting. True if the list of guests may look different. */
bool host_listen(struct host *host);

/* The welcomed guests. The caller frees the list. */
struct connection **host_present(const struct host *host, int *count);
