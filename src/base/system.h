/* What POSIX leaves to each operating system. Only system.c may ask which one this is. */
#pragma once

#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/types.h>

/* The name of a UTF-8 locale that needs no installing. */
extern const char system_utf8_locale[];

/* How many processors this program may use. Less than 1 if the system does not say. */
int system_processors(void);

/* The account at the other end of a Unix socket. False if the kernel does not say. */
bool system_peer(int socket, uid_t *account);

/* The descriptor of a new, empty file without a name, or -1. */
int system_nameless_file(void);

/* Asks for large pages behind this memory, which makes it quicker to go through. It is only a hint.
 */
void system_prefer_large_pages(void *memory, size_t bytes);

/* As poll, with `mask` as the signal mask during the wait. Negative seconds mean no limit. */
void system_wait(struct pollfd *watched, int count, double seconds, const sigset_t *mask);

/* What `getent TABLE KEY` would print about an account or a group. The caller frees it. */
char *system_look_up(const char *table, const char *key);
