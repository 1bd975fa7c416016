/* The Unix socket where a class meets. The kernel says which account is at its other end.
 *
 * Unless a path is given, it lies in a folder under /tmp that the host owns. Anyone can take a name
 * there first, so a folder counts only if the right account owns it, and a host whose usual name is
 * taken adds some letters to it. */
#pragma once

#include <sys/types.h>

#include "base/problem.h"

#define NO_ACCOUNT ((uid_t)-1)

struct door {
    int socket;
    int lock;
    char *path;
};

/* `path` is NULL for the usual place. The door needs closing either way. */
bool door_open(struct door *door, const char *path, struct problem *problem);
void door_close(struct door *door);

/* A new connection, or -1 if nobody is waiting. */
int door_answer(const struct door *door);

bool door_path_fits(const char *path, struct problem *problem);

/* These two return a connection, or -1 with errno set. */
int door_knock(const char *path);
int door_knock_for(uid_t host);

/* The accounts that are hosting in the usual place. The caller frees the list. */
uid_t *door_hosts(int *count);

/* NO_ACCOUNT if the kernel does not say. */
uid_t door_peer(int socket);
