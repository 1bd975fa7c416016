#include "term/signals.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <termios.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"

/* How long the main loop has to notice a request to end. */
#define PATIENCE_MICROSECONDS 1600000

#define FAREWELL_ROOM 128
#define HANDLER_STACK_BYTES 65536

static const int fatal[] = {SIGQUIT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

static struct termios first_modes;
static char last_words[FAREWELL_ROOM];
static int wake_pipe[2] = {-1, -1};
static volatile sig_atomic_t ending;
static volatile sig_atomic_t suspending;
static volatile sig_atomic_t reloading;

static void say(int descriptor, const char *words)
{
    ssize_t written = write(descriptor, words, strlen(words));
    (void)written;
}

static void restore_and_die(int number)
{
    if (last_words[0] != '\0') {
        say(STDOUT_FILENO, last_words);
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &first_modes);
    }
    if (number != SIGQUIT && number != SIGINT && number != SIGTERM && number != SIGHUP) {
        say(STDERR_FILENO,
            "shoal: crashed; if this build has a rule of your own, look there first\n");
    }
    signal(number, SIG_DFL);
    raise(number);
}

static void set_timer(long microseconds)
{
    struct itimerval timer = {.it_value = {microseconds / 1000000, microseconds % 1000000}};
    setitimer(ITIMER_REAL, &timer, NULL);
}

/* The main loop is stuck in long work. Each answer and goal was saved when it was earned. */
static void end_now(int number)
{
    (void)number;
    restore_and_die(signals_ending());
}

/* A second request to end means that the main loop is stuck, perhaps in a student's rule. */
static void note(int number)
{
    int kept = errno;
    if (number == SIGTSTP) {
        suspending = 1;
    } else if (number == SIGUSR1) {
        reloading = 1;
    } else if (ending != 0 && number != SIGHUP) {
        restore_and_die(number);
    } else if (ending == 0) {
        ending = number;
        set_timer(PATIENCE_MICROSECONDS);
    }
    say(wake_pipe[1], "!");
    errno = kept;
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_ONSTACK | SA_RESTART};
    sigaction(number, &action, NULL);
}

void signals_remember_modes(void)
{
    tcgetattr(STDIN_FILENO, &first_modes);
}

void signals_catch_endings(void)
{
    if (wake_pipe[0] < 0 && pipe(wake_pipe) == 0) {
        file_never_wait(wake_pipe[0]);
        file_never_wait(wake_pipe[1]);
    }
    handle(SIGALRM, end_now);
    handle(SIGINT, note);
    handle(SIGTERM, note);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) {
        handle(SIGHUP, note);
    }
}

void signals_catch(const char *farewell, bool no_suspend)
{
    /* Endless recursion leaves no stack for a handler, so it gets its own. */
    static char handler_stack[HANDLER_STACK_BYTES];
    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && (present.ss_flags & SS_DISABLE) != 0) {
        sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    }
    snprintf(last_words, sizeof last_words, "%s", farewell);
    signals_catch_endings();
    handle(SIGTSTP, no_suspend ? SIG_IGN : note);
    for (int i = 0; i < COUNT_OF(fatal); i++) {
        handle(fatal[i], restore_and_die);
    }
}

void signals_release(void)
{
    last_words[0] = '\0';
    if (signal(SIGTSTP, SIG_IGN) != SIG_IGN) {
        handle(SIGTSTP, SIG_DFL);
    }
    for (int i = 0; i < COUNT_OF(fatal); i++) {
        handle(fatal[i], SIG_DFL);
    }
}

int signals_descriptor(void)
{
    return wake_pipe[0];
}

int signals_ending(void)
{
    return (int)ending;
}

void signals_allow_time(void)
{
    handle(SIGALRM, SIG_IGN);
}

void signals_forget_ending(void)
{
    set_timer(0);
    ending = 0;
    handle(SIGALRM, end_now);
}

bool signals_take_suspend(void)
{
    char bytes[BUFSIZ];
    ssize_t got = read(wake_pipe[0], bytes, sizeof bytes);
    (void)got;
    bool asked = suspending != 0;
    suspending = 0;
    return asked;
}

void signals_catch_reload(void)
{
    handle(SIGUSR1, note);
}

bool signals_take_reload(void)
{
    bool asked = reloading != 0;
    reloading = 0;
    return asked;
}

void signals_suspend(void)
{
    handle(SIGTSTP, SIG_DFL);
    kill(0, SIGTSTP);
    handle(SIGTSTP, note);
}
