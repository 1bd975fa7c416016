/* A lesson in the sandbox: opening it where it was left, its moves, and keeping the work. */
#pragma once

#include "lesson/replay.h"
#include "sandbox/sandbox.h"

struct lesson_session {
    struct lesson lesson;
    struct attempt *attempt;
    struct kept_work *kept; /* NULL in a mirror */

    struct replay replay; /* the moves that a JOB_REPLAY or a mirror is doing */
    bool is_resuming;     /* they are the attempt's own journal */
    bool was_finished;    /* before those moves */
    char *greeting;       /* for when they are done; may be NULL */

    char *hand_in_path; /* NULL until one is written */
};

/* False, with every problem in the report, if it cannot be opened. */
bool session_open(struct sandbox *sandbox, const char *name, struct report *report);
bool session_open_named(struct sandbox *sandbox, const char *name, struct problem *problem);

/* Keeps the progress, and frees the lesson if one is open. */
void session_close(struct sandbox *sandbox);

/* An action from ACTION_ANSWER to ACTION_AGAIN. */
bool session_move(struct sandbox *sandbox, const struct action *action, struct problem *problem);
bool session_hand_in(struct sandbox *sandbox, struct problem *problem);

/* False, with no tick, if the attempt is full. */
bool session_tick(struct sandbox *sandbox);

/* One small part of a JOB_REPLAY. Returns about how many are left. */
int64_t session_advance_replay(struct sandbox *sandbox);
void session_end_replay(struct sandbox *sandbox);
