#include "base/system.h"

#include <fcntl.h>
#include <grp.h>
#include <math.h>
#include <pwd.h>
#include <sched.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/program.h"
#include "base/text.h"

#ifdef __linux__
/* A container or taskset may allow fewer than the machine has. */
int system_processors(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 0;
}

bool system_peer(int socket, uid_t *account)
{
    struct ucred peer = {0};
    socklen_t size = sizeof peer;
    bool is_known = getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0;
    *account = peer.uid;
    return is_known;
}
#else
int system_processors(void)
{
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

bool system_peer(int socket, uid_t *account)
{
    return getpeereid(socket, account, &(gid_t){0}) == 0;
}
#endif

void system_prefer_large_pages(void *memory, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    size_t into_page = (uintptr_t)memory % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)memory - into_page, bytes + into_page, MADV_HUGEPAGE);
#else
    (void)memory;
    (void)bytes;
#endif
}

static struct timespec timespec_of(double seconds)
{
    return (struct timespec){(time_t)seconds, (long)((seconds - floor(seconds)) * 1e9)};
}

#ifdef __APPLE__
const char system_utf8_locale[] = "UTF-8";

int system_nameless_file(void)
{
    FILE *file = tmpfile();
    if (file == NULL) {
        return -1;
    }
    int descriptor = fcntl(fileno(file), F_DUPFD_CLOEXEC, 0);
    fclose(file);
    return descriptor;
}

static bool is_wanted(const struct pollfd *one, int event)
{
    return one->fd >= 0 && one->fd < FD_SETSIZE && (one->events & event) != 0;
}

/* macOS has no ppoll, so pselect waits. Only poll can tell of a hang-up, but it calls a device such
 * as /dev/tty invalid. For such a one, pselect has the answer. */
void system_wait(struct pollfd *watched, int count, double seconds, const sigset_t *mask)
{
    fd_set readers;
    fd_set writers;
    FD_ZERO(&readers);
    FD_ZERO(&writers);
    for (int i = 0; i < count; i++) {
        if (is_wanted(&watched[i], POLLIN)) {
            FD_SET(watched[i].fd, &readers);
        }
        if (is_wanted(&watched[i], POLLOUT)) {
            FD_SET(watched[i].fd, &writers);
        }
    }
    struct timespec limit = timespec_of(seconds);
    bool has_any =
        pselect(FD_SETSIZE, &readers, &writers, NULL, seconds >= 0 ? &limit : NULL, mask) > 0;
    poll(watched, (nfds_t)count, 0);
    for (int i = 0; i < count; i++) {
        if (watched[i].revents == POLLNVAL && isatty(watched[i].fd)) {
            bool is_ready = FD_ISSET(watched[i].fd, &readers) || FD_ISSET(watched[i].fd, &writers);
            watched[i].revents = has_any && is_ready ? watched[i].events : 0;
        }
    }
}
#else
const char system_utf8_locale[] = "C.UTF-8";

/* It lies in memory, so it works even when the disk is full. */
int system_nameless_file(void)
{
    return memfd_create("shoal", MFD_CLOEXEC);
}

void system_wait(struct pollfd *watched, int count, double seconds, const sigset_t *mask)
{
    struct timespec limit = timespec_of(seconds);
    ppoll(watched, (nfds_t)count, seconds >= 0 ? &limit : NULL, mask);
}
#endif

#ifdef __GLIBC__
/* glibc's own look-ups load plug-ins for LDAP and its like, which a static binary cannot do. */
char *system_look_up(const char *table, const char *key)
{
    return program_output((const char *[]){"getent", "--", table, key, NULL});
}
#else
static char *account_line(const char *key)
{
    char *end = NULL;
    uid_t number = (uid_t)strtoul(key, &end, 10);
    const struct passwd *account = *end == '\0' ? getpwuid(number) : getpwnam(key);
    if (account == NULL) {
        return string_copy("");
    }
    return string_print("%s::%lu:%lu", account->pw_name, (unsigned long)account->pw_uid,
                        (unsigned long)account->pw_gid);
}

static char *group_line(const char *name)
{
    const struct group *group = getgrnam(name);
    if (group == NULL) {
        return string_copy("");
    }
    struct text line = {0};
    text_print(&line, "%s::%lu:", group->gr_name, (unsigned long)group->gr_gid);
    for (char **member = group->gr_mem; *member != NULL; member++) {
        text_print(&line, "%s,", *member);
    }
    return text_take(&line);
}

/* macOS has no getent, and keeps its users out of /etc/passwd. */
char *system_look_up(const char *table, const char *key)
{
    if (string_equal(table, "passwd")) {
        return account_line(key);
    }
    return string_equal(table, "group") ? group_line(key) : string_copy("");
}
#endif
