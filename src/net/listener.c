#include "net/listener.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/system.h"

#define FOLDER_START "/tmp/shoal-class-"
#define SOCKET_NAME "socket"
#define FOLDER_MODE 0711 /* others may reach the socket, and do nothing else */
#define LOCK_MODE 0600
#define SOCKET_MASK 0111
#define BACKLOG 512

static int new_socket(void)
{
    return file_never_wait(socket(AF_UNIX, SOCK_STREAM, 0));
}

static struct sockaddr_un address_of(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    return address;
}

bool listener_path_fits(const char *path, struct problem *problem)
{
    size_t most = sizeof(struct sockaddr_un){0}.sun_path - 1;
    return (*path != '\0' && strlen(path) <= most) ||
           FAIL(problem, "the socket's path has %zu bytes; give one of 1 to %zu", strlen(path),
                most);
}

int listener_connect(const char *path)
{
    struct sockaddr_un address = address_of(path);
    int socket = new_socket();
    if (socket >= 0 && connect(socket, (struct sockaddr *)&address, sizeof address) != 0) {
        int reason = errno;
        close(socket);
        errno = reason;
        return -1;
    }
    return socket;
}

/* NO_ACCOUNT unless it is a real folder, which only its owner can change. */
static uid_t keeper_of(const char *folder)
{
    struct stat facts;
    bool is_safe = lstat(folder, &facts) == 0 && S_ISDIR(facts.st_mode) &&
                   (facts.st_mode & (S_IWGRP | S_IWOTH)) == 0;
    return is_safe ? facts.st_uid : NO_ACCOUNT;
}

/* NULL if the account has none. The caller frees it. */
static char *folder_of(uid_t host)
{
    char *usual = string_print(FOLDER_START "%lu", (unsigned long)host);
    if (keeper_of(usual) == host) {
        return usual;
    }
    char *pattern = string_print("%s.*", usual);
    char *folder = NULL;
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; folder == NULL && i < found.gl_pathc; i++) {
        folder = keeper_of(found.gl_pathv[i]) == host ? string_copy(found.gl_pathv[i]) : NULL;
    }
    globfree(&found);
    free(pattern);
    free(usual);
    return folder;
}

static int knock_in(const char *folder)
{
    char *path = string_print("%s/" SOCKET_NAME, folder);
    int socket = listener_connect(path);
    free(path);
    return socket;
}

int listener_connect_to_host(uid_t host)
{
    char *folder = folder_of(host);
    errno = ENOENT;
    int socket = folder != NULL ? knock_in(folder) : -1;
    free(folder);
    return socket;
}

uid_t *listener_hosts(int *count)
{
    uid_t *hosts = NULL;
    glob_t found = {0};
    glob(FOLDER_START "*", 0, NULL, &found);
    *count = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        uid_t keeper = keeper_of(found.gl_pathv[i]);
        char *folder = keeper != NO_ACCOUNT ? folder_of(keeper) : NULL;
        bool is_usual = folder != NULL && string_equal(folder, found.gl_pathv[i]);
        int socket = is_usual ? knock_in(folder) : -1;
        if (socket >= 0) {
            APPEND(hosts, *count, keeper);
            close(socket);
        }
        free(folder);
    }
    globfree(&found);
    return hosts;
}

uid_t listener_peer(int socket)
{
    uid_t account = NO_ACCOUNT;
    return system_peer(socket, &account) ? account : NO_ACCOUNT;
}

/* NULL if no folder can be made. */
static char *usual_path(void)
{
    char *folder = folder_of(geteuid());
    bool exists = folder != NULL;
    if (!exists) {
        folder = string_print(FOLDER_START "%lu", (unsigned long)geteuid());
        exists = mkdir(folder, FOLDER_MODE) == 0;
    }
    if (!exists) {
        free(folder);
        folder = string_print(FOLDER_START "%lu.XXXXXX", (unsigned long)geteuid());
        exists = mkdtemp(folder) != NULL;
    }
    bool good = exists && chmod(folder, FOLDER_MODE) == 0;
    char *path = good ? string_print("%s/" SOCKET_NAME, folder) : NULL;
    free(folder);
    return path;
}

/* Whoever can change the folder could put a socket of their own in the place of ours. */
static bool check_folder(const char *path, struct problem *problem)
{
    char *folder = file_beside(path, ".");
    struct stat facts;
    bool exists = stat(folder, &facts) == 0;
    free(folder);
    if (!exists) {
        return FAIL(problem, "its folder cannot be reached (%s); make it first", strerror(errno));
    }
    bool is_open = (facts.st_mode & S_IWOTH) != 0 && (facts.st_mode & S_ISVTX) == 0;
    return (!is_open && (facts.st_uid == geteuid() || facts.st_uid == 0)) ||
           FAIL(problem, "someone else can change its folder; use one of your own, with mode 711");
}

static char *lock_path(const struct listener *listener)
{
    return string_print("%s.lock", listener->path);
}

static bool take_lock(struct listener *listener, struct problem *problem)
{
    char *path = lock_path(listener);
    int lock = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, LOCK_MODE);
    free(path);
    if (lock < 0) {
        return FAIL(problem, "its lock cannot be made (%s); give another --socket",
                    strerror(errno));
    }
    /* If the lock file has no links, the last host deleted it just now, and it locks nothing. */
    struct stat facts;
    bool is_free =
        flock(lock, LOCK_EX | LOCK_NB) == 0 && fstat(lock, &facts) == 0 && facts.st_nlink > 0;
    if (is_free && facts.st_uid == geteuid()) {
        listener->lock = lock;
        return true;
    }
    close(lock);
    return FAIL(problem, is_free ? "someone else has taken this name; give another --socket"
                                 : "a class is running here already; end it, or give another "
                                   "--socket");
}

/* A host that was killed leaves its socket behind. Anything else there is not ours to remove. */
static bool clear_the_way(const char *path, struct problem *problem)
{
    struct stat facts;
    if (lstat(path, &facts) != 0) {
        return true;
    }
    bool is_ours = S_ISSOCK(facts.st_mode) && facts.st_uid == geteuid();
    int socket = is_ours ? listener_connect(path) : -1;
    if (socket >= 0) {
        close(socket);
    }
    return (is_ours && socket < 0 && errno == ECONNREFUSED && unlink(path) == 0) ||
           FAIL(problem, "something else has this name, and is left alone; give another --socket");
}

static bool start_listening(struct listener *listener, struct problem *problem)
{
    struct sockaddr_un address = address_of(listener->path);
    int socket = new_socket();
    mode_t mask = umask(SOCKET_MASK);
    bool good = socket >= 0 && bind(socket, (struct sockaddr *)&address, sizeof address) == 0 &&
                listen(socket, BACKLOG) == 0;
    umask(mask);
    problem_set(problem, "no socket can be made (%s); give another --socket", strerror(errno));
    if (good) {
        listener->socket = socket;
    } else if (socket >= 0) {
        close(socket);
    }
    return good;
}

bool listener_open(struct listener *listener, const char *path, struct problem *problem)
{
    *listener = (struct listener){-1, -1, path != NULL ? string_copy(path) : usual_path()};
    if (listener->path == NULL) {
        return FAIL(problem, "no folder can be made in /tmp (%s); give --socket PATH",
                    strerror(errno));
    }
    if (!listener_path_fits(listener->path, problem)) {
        return false;
    }
    bool good = check_folder(listener->path, problem) && take_lock(listener, problem) &&
                clear_the_way(listener->path, problem) && start_listening(listener, problem);
    if (!good) {
        problem_prefix(problem, listener->path);
    }
    return good;
}

/* The folder stays, so that nobody can take its name before the next class. */
void listener_close(struct listener *listener)
{
    if (listener->socket >= 0) {
        unlink(listener->path);
        close(listener->socket);
    }
    if (listener->lock >= 0) {
        char *path = lock_path(listener);
        unlink(path);
        free(path);
        close(listener->lock);
    }
    free(listener->path);
    *listener = (struct listener){-1, -1, NULL};
}

int listener_accept(const struct listener *listener)
{
    return file_never_wait(accept(listener->socket, NULL, NULL));
}
