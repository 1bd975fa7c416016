/* The Unix socket where a class meets. The kernel says which account is at its other end.
 *
 * Unless a path is given, it lies in a folder under /tmp that the host owns. Anyone can take a name
 * there first, so a folder counts only if the right account owns it, and a host whose usual name is
 * taken adds some letters to it. */
#pragma once

#include <sys/types.h>

#include "base/problem.h"

#define NO_ACCOUNT ((uid_t)-1)

struct listener {
    int socket;
    int lock;
    char *path;
};

/* `path` is NULL for the usual place. The listener needs closing either way. */
bool listener_open(struct listener *listener, const char *path, struct problem *problem);
void listener_close(struct listener *listener);

/* A new connection, or -1 if nobody is waiting. */
int listener_accept(const struct listener *listener);

bool listener_path_fits(const char *path, struct problem *problem);

/* These two return a connection, or -1 with errno set. */
int listener_connect(const char *path);
int listener_connect_to_host(uid_t host);

/* The accounts that are hosting in the usual place. The caller frees the list. */
uid_t *listener_hosts(int *count);

/* NO_ACCOUNT if the kernel does not say. */
uid_t listener_peer(int socket);
