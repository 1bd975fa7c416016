/* One connection, carrying whole messages. Nothing here waits for the peer, except link_close. */
#pragma once

#include <poll.h>

#include "net/wire.h"

struct link {
    int socket; /* -1 while there is none */
    size_t message_limit;
    bool ended; /* the peer has gone, or broke the limit; what came before can still be read */
    struct text in;
    size_t taken;
    struct text out;
    size_t sent;
};

#define NO_LINK ((struct link){.socket = -1})

/* Takes ownership of the socket. */
struct link link_make(int socket, size_t message_limit);

/* Gives what is still unsent up to `seconds` to leave. */
void link_close(struct link *link, double seconds);

/* Reads one portion of what has come, and returns its size. Earlier messages become invalid. */
size_t link_receive(struct link *link);
bool link_next(struct link *link, struct message *message);

/* Queues a message. `body` may be NULL. */
void link_queue(struct link *link, enum message_kind kind, const struct text *body);

/* Queues a message of a line and, unless it is NULL, a text. */
void link_queue_line(struct link *link, enum message_kind kind, const char *line,
                     const struct text *text);

/* Sends as much as the socket takes. True if nothing is left. */
bool link_flush(struct link *link);
struct pollfd link_watch(const struct link *link);

/* What a main loop has to wake for. */
struct waiting {
    struct pollfd *sockets;
    int count;
    double until; /* by the clock; INFINITY for no limit */
};
