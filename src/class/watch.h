/* A teacher watching one student's lesson. The student's seat is told, and while it lasts sends
 * its attempt several times a second. The teacher sees that in a mirror (sandbox/mirror.h). */
#pragma once

#include "class/collection.h"
#include "net/guest.h"
#include "net/host.h"
#include "sandbox/sandbox.h"

static inline bool connection_is_of(const struct connection *connection, const char *user)
{
    return connection->user != NULL && is_same_user(connection->user, user);
}

/* The host's end. Start it as {0}. */
struct watch {
    char *user;             /* NULL while nobody is watched */
    struct sandbox *mirror; /* borrowed */
    bool is_live;           /* the student is connected */
    const char *why_empty;  /* while the mirror shows nothing */
    bool has_shown_stored;
};

void watch_begin(struct watch *watch, const char *user, struct sandbox *mirror);
void watch_end(struct watch *watch);

/* Marks the one connection that is watched, and gives the mirror what it has sent. A student who is
 * away is shown as they left off. True if there is something new to draw. */
bool watch_follow(struct watch *watch, struct host *host, const struct collection *collection);

/* The guest's end. Start it as {0}. */
struct watch_feed {
    uint32_t watch_number; /* these four are as they were when it last sent */
    uint64_t world_revision;
    bool paused;
    int speed;
    double sends_at;
};

/* INFINITY while there is nothing to send. */
double watch_feed_next_send(const struct watch_feed *feed, const struct sandbox *sandbox,
                            const struct guest *guest);

/* Sends the attempt if that is due. Anything but a lesson of the class is the student's own
 * business, and goes as an empty text. */
void watch_feed_send(struct watch_feed *feed, const struct sandbox *sandbox, struct guest *guest,
                     bool is_class_lesson);
