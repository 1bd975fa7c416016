/* The parts of base/file.h that list and lock folders. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/file.h"

#define LOCK_TRIES 100
#define LOCK_WAIT_MILLISECONDS 10

struct listing {
    const char *folder;
    const char *ending;
    struct lines paths;
};

static void add_if_wanted(const char *name, void *context)
{
    struct listing *listing = context;
    if (string_ends_with(name, listing->ending)) {
        const char *slash = string_ends_with(listing->folder, "/") ? "" : "/";
        lines_add(&listing->paths, string_print("%s%s%s", listing->folder, slash, name));
    }
}

static int compare_paths(const void *first, const void *second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

struct lines file_list_folder(const char *folder, const char *ending)
{
    struct listing listing = {folder, ending, {0}};
    file_visit_folder(folder, add_if_wanted, &listing);
    if (listing.paths.count > 0) {
        qsort(listing.paths.items, (size_t)listing.paths.count, sizeof(char *), compare_paths);
    }
    return listing.paths;
}

/* A host must not hang on a writer that is stopped, so this gives up after a second. Some network
 * file systems have no locks; there it goes on without. */
int file_lock_folder(const char *folder, struct problem *problem)
{
    if (!file_make_folder(folder, problem)) {
        return -1;
    }
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0) {
        problem_set(problem, "%s: %s; check the folder and its permissions", folder,
                    strerror(errno));
        return -1;
    }
    for (int try = 0; try < LOCK_TRIES; try++) {
        if (flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            return lock;
        }
        poll(NULL, 0, LOCK_WAIT_MILLISECONDS);
    }
    close(lock);
    problem_set(problem, "%s is locked by another program; end that one", folder);
    return -1;
}

void file_unlock(int lock)
{
    close(lock);
}
