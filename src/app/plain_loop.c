#include "app/plain_loop.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/output.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "plain/conversation.h"
#include "plain/sentence.h"
#include "term/line_input.h"
#include "term/signals.h"
#include "term/terminal.h"

#define TOO_LONG "That line is too long, so it was left out. Keep to %d bytes."

/* A teacher's lesson, a classmate's name or a file may hold codes that would move the cursor. */
static bool print_lines(struct lines *lines)
{
    for (int i = 0; i < lines->count; i++) {
        char *printable = unicode_printable(lines->items[i]);
        puts(printable);
        free(printable);
    }
    lines_free(lines);
    return fflush(stdout) == 0;
}

/* False once a signal has asked the program to end. */
static bool wait_for(struct waiting waiting, bool wants_input)
{
    struct pollfd *watched = NEW(struct pollfd, waiting.count + 1);
    for (int i = 0; i < waiting.count; i++) {
        watched[i] = waiting.sockets[i];
    }
    watched[waiting.count] = (struct pollfd){wants_input ? STDIN_FILENO : -1, POLLIN, 0};
    double seconds = isfinite(waiting.until) ? fmax(waiting.until - clock_seconds(), 0) : -1;
    bool goes_on = terminal_wait(seconds, watched, waiting.count + 1);
    for (int i = 0; i < waiting.count; i++) {
        waiting.sockets[i].revents = watched[i].revents;
    }
    if (goes_on && watched[waiting.count].revents != 0) {
        line_input_read();
    }
    free(watched);
    return goes_on;
}

static void catch_signals(const struct options *options)
{
    terminal_do_without();
    if (option_given(options, FLAG_KIOSK)) {
        signal(SIGTSTP, SIG_IGN);
    }
}

/* False if there is no line to give it yet. */
static bool give_line(struct conversation *conversation)
{
    char *line = NULL;
    enum input_state state = line_input_take(&line);
    if (state == INPUT_LINE) {
        conversation_take_line(conversation, line);
    } else if (state == INPUT_TOO_LONG) {
        say(&conversation->output, TOO_LONG, INPUT_LINE_LIMIT);
    } else if (state == INPUT_ENDED) {
        conversation_leave(conversation);
    }
    free(line);
    return state != INPUT_WAITING;
}

/* At a terminal, Ctrl-C stops long work as Esc does on a screen. It ends a script. */
static bool stop_if_interrupted(struct conversation *conversation)
{
    bool has_stopped =
        signals_ending() == SIGINT && isatty(STDIN_FILENO) && conversation_stop(conversation);
    if (has_stopped) {
        signals_forget_ending();
    }
    return has_stopped;
}

static bool turn(struct conversation *conversation, enum status *status)
{
    conversation_advance(conversation);
    bool is_printed = print_lines(&conversation->output);
    bool is_busy = conversation_is_busy(conversation);
    if (is_printed && (conversation->ui->wants_quit || (conversation->is_leaving && !is_busy))) {
        return false;
    }
    bool has_line = is_printed && !is_busy && give_line(conversation);
    if (!is_printed || !print_lines(&conversation->output)) {
        *status = output_complain(errno);
        return false;
    }
    struct waiting waiting = conversation_waiting(conversation);
    waiting.until = has_line ? clock_seconds() : waiting.until;
    return wait_for(waiting, !is_busy && !has_line) || stop_if_interrupted(conversation);
}

enum status plain_loop_run(struct ui *ui, const struct options *options)
{
    struct conversation conversation = conversation_begin(ui);
    enum status status = STATUS_DONE;
    catch_signals(options);
    while (turn(&conversation, &status)) {
    }
    if (conversation.is_leaving && !work_keeper_is_safe(&ui->sandbox->keeper)) {
        complain(STATUS_DONE, "%s",
                 ui->client != NULL ? "your teacher has not received your work"
                                    : "your work is not saved anywhere");
    }
    conversation_free(&conversation);
    line_input_close();
    return status;
}

enum status plain_loop_ask_name(const struct options *options, char **name)
{
    catch_signals(options);
    puts("What is your name? First and last, please. Spell it the same each time.");
    *name = NULL;
    enum input_state state = INPUT_WAITING;
    while (*name == NULL && state != INPUT_ENDED && fflush(stdout) == 0) {
        char *line = NULL;
        state = line_input_take(&line);
        const char *typed = line != NULL ? string_trim(line) : "";
        if (state == INPUT_TOO_LONG || strlen(typed) > NAME_LIMIT) {
            printf(TOO_LONG "\n", NAME_LIMIT);
        } else if (*typed != '\0') {
            *name = unicode_printable(typed);
        }
        free(line);
        if (state == INPUT_WAITING && !wait_for((struct waiting){.until = INFINITY}, true)) {
            break;
        }
    }
    terminal_pass_on_signal();
    return STATUS_DONE;
}
