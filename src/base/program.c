#include "base/program.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"

#define PATIENCE_MILLISECONDS 2000

/* POSIX has the program declare this, though some systems do so too. */
extern char **environ; /* NOLINT(readability-redundant-declaration) */

static void read_until_end(int descriptor, struct text *text)
{
    char bytes[BUFSIZ];
    ssize_t got = 1;
    while (got > 0 && poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, PATIENCE_MILLISECONDS) > 0) {
        got = read(descriptor, bytes, sizeof bytes);
        text_add_bytes(text, bytes, got > 0 ? (size_t)got : 0);
    }
}

char *program_output(const char *const *words)
{
    struct text answer = {0};
    int ends[2];
    if (pipe(ends) != 0) {
        return string_copy("");
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    bool runs = posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (runs) {
        read_until_end(ends[0], &answer);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
    close(ends[0]);
    return text_take(&answer);
}
