#include "support/terminal.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "support/check.h"

#define TMUX "tmux -u -f /dev/null -S ~/.tmux"
#define POLL_MICROSECONDS 20000
#define PATIENCE_SECONDS 40

static int started;

static void close_all(void)
{
    shell(TMUX " kill-server");
}

struct terminal terminal_start(int width, int height, const char *command)
{
    struct terminal terminal = {++started};
    /* The scratch folder comes first, so that it is still there when the terminals close. */
    scratch_path("");
    if (terminal.number == 1) {
        atexit(close_all);
        unsetenv("TMUX");
        /* The server would end with its last terminal, just as the next one starts. */
        output_of(TMUX
                  " new-session -d -s keeper cat \\; set -g status off \\; set -s escape-time 0");
    }
    output_of(TMUX " new-session -d -s t%d -x %d -y %d env PATH=\"$PATH\" PS1=ready: sh -i",
              terminal.number, width, height);
    terminal_expect(terminal, "ready:");
    terminal_enter(terminal,
                   kept(string_print("PS1='ended $? $ '; printf '\\033[H\\033[J'; %s", command)));
    terminal_expect_gone(terminal, "ready:");
    return terminal;
}

void terminal_hang_up(struct terminal terminal)
{
    output_of(TMUX " kill-session -t =t%d", terminal.number);
}

void terminal_press(struct terminal terminal, const char *keys)
{
    write_file(".keys", keys);
    output_of("set -f; " TMUX " send-keys -t =t%d: -- $(cat ~/.keys)", terminal.number);
}

void terminal_enter(struct terminal terminal, const char *text)
{
    write_file(".keys", text);
    output_of(TMUX " send-keys -t =t%d: -l -- \"$(cat ~/.keys)\" \\; send-keys -t =t%d: Enter",
              terminal.number, terminal.number);
}

static void send_buffer(struct terminal terminal, const char *bytes, const char *flag)
{
    write_file(".keys", bytes);
    output_of(TMUX " load-buffer ~/.keys \\; paste-buffer %s -t =t%d:", flag, terminal.number);
}

void terminal_type(struct terminal terminal, const char *bytes)
{
    send_buffer(terminal, bytes, "");
}

void terminal_paste(struct terminal terminal, const char *text)
{
    send_buffer(terminal, text, "-p");
}

void terminal_resize(struct terminal terminal, int width, int height)
{
    output_of(TMUX " resize-window -t =t%d: -x %d -y %d", terminal.number, width, height);
}

const char *terminal_screen(struct terminal terminal)
{
    return output_of(TMUX " capture-pane -p -t =t%d:", terminal.number);
}

static const char *wait_until(struct terminal terminal, const char *text, int shown)
{
    const char *screen = terminal_screen(terminal);
    double until = clock_seconds() + PATIENCE_SECONDS;
    while (clock_seconds() < until && (strstr(screen, text) != NULL) != shown) {
        usleep(POLL_MICROSECONDS);
        screen = terminal_screen(terminal);
    }
    check_text(screen, text, shown, __FILE__, __LINE__);
    return screen;
}

const char *terminal_expect(struct terminal terminal, const char *text)
{
    return wait_until(terminal, text, 1);
}

const char *terminal_expect_gone(struct terminal terminal, const char *text)
{
    return wait_until(terminal, text, 0);
}

int terminal_fact(struct terminal terminal, const char *name)
{
    return (int)strtol(output_of(TMUX " display -p -t =t%d: '#{%s}'", terminal.number, name), NULL,
                       10);
}

void eventually(const char *command)
{
    double until = clock_seconds() + PATIENCE_SECONDS;
    while (clock_seconds() < until && shell("%s", command).status != 0) {
        usleep(POLL_MICROSECONDS);
    }
    output_of("%s", command);
}
