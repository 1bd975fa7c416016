/* The teacher's side of a class. It shares the sandbox's world, or collects work on lessons. */
#pragma once

#include "class/arena.h"
#include "class/collection.h"
#include "class/drivers.h"
#include "class/reload.h"
#include "class/watch.h"
#include "net/host.h"
#include "sandbox/sandbox.h"
#include "work/roster.h"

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
    const char *join_line;       /* what students type */
    const struct roster *roster; /* may be NULL */
    bool hides_names;            /* the teacher's screen is on a projector */

    struct watch watch;
    uint64_t course_number;  /* rises when the lessons are reloaded */
    const char *edited_file; /* a lesson's, which has changed on disk; or NULL */
    double checks_files_at;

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

/* What the teacher's screen calls that student. The caller frees it. */
char *server_name_of(const struct server *server, const char *user, const char *name);

/* Gives the controls to that guest or takes them from it. With NULL, nobody has them. */
void server_give_controls(struct server *server, const struct connection *chosen);

/* These two are for each of the student's windows. A line also lowers their hand, and an empty one
 * takes the last down. */
void server_tell(struct server *server, const char *user, const char *line);
void server_lower_hand(struct server *server, const char *user);

/* Takes up the lessons that the reload has read, and sends them to the class. */
void server_reload(struct server *server, struct reload *reload);
