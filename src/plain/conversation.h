/* Plain lines: the sandbox as typed commands and sentences, for a screen reader or a script.
 *
 * It is a second face on the same struct ui, with the same commands, and so it earns the same
 * hand-in. It knows no terminal: lines come in through conversation_take_line, and what is said
 * gathers in `output`. */
#pragma once

#include "plain/narration.h"
#include "ui/input.h"

/* What is left of a `run`. */
struct running {
    int64_t ticks;
    enum phase phase; /* of a lesson; the run ends with it */
    bool had_game_ended;
    int seasons_told;
};

struct conversation {
    struct ui *ui;
    struct lines output; /* the caller prints and frees it before each call */
    struct narration narration;
    struct running running;
    bool owes_answer;   /* to a line that it has taken, or to a change in the class */
    bool is_silent;     /* nothing has been said since the last line, so "Done." is due */
    bool is_leaving;    /* the input has ended */
    double waits_until; /* for the host to answer */
};

/* The ui has to outlive it. */
struct conversation conversation_begin(struct ui *ui);
void conversation_free(struct conversation *conversation);

/* Whether the last line has yet to be answered. The next has to wait for that. */
bool conversation_is_busy(const struct conversation *conversation);

void conversation_take_line(struct conversation *conversation, const char *line);

/* Stops a run, a job or the trials. False if there is none. */
bool conversation_stop(struct conversation *conversation);

/* There will be no more lines. It stays busy until a teacher has the work, or time is up. */
void conversation_leave(struct conversation *conversation);

/* Hears the class, does a little of any long work, and says what is due. */
void conversation_advance(struct conversation *conversation);

/* The sockets and the time that conversation_advance is waiting for. */
struct waiting conversation_waiting(struct conversation *conversation);
