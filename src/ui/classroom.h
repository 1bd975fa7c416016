/* The teacher's side of a class: a sandbox whose world is shared, or a course of lessons, and the
 * board that shows who is where. Like the sandbox it knows no terminal. */
#pragma once

#include "net/host.h"
#include "ui/roster.h"
#include "ui/sandbox.h"

/* Decides who may come in, as `admit` in struct host_calls. */
struct admission {
    void *context;
    char *(*admit)(void *context, uid_t account, struct problem *problem);
};

struct board {
    bool open;
    int cursor;   /* among the students */
    int question; /* among the lessons' questions */
    bool shows_only_question;
    int scroll; /* of the question, in rows */
};

struct classroom {
    struct sandbox *sandbox; /* with lessons it only lends its prompt and its messages */
    struct roster *roster;   /* NULL while a world is shared */
    struct host host;
    struct admission admission;
    const char *join_line; /* what students type */
    struct board board;

    struct snapshot snapshot;
    bool world_has_moved;
    bool settings_may_differ;
    double board_drawn_at;
    double served_at;
};

/* Takes over the door. The rest has to outlive the classroom. */
struct classroom *classroom_make(struct sandbox *sandbox, struct roster *roster,
                                 struct listener listener, const char *account_name,
                                 struct admission admission);
void classroom_free(struct classroom *classroom);

void classroom_press(struct classroom *classroom, int key);
bool classroom_is_moving(const struct classroom *classroom);
bool classroom_pass_time(struct classroom *classroom, double seconds);
struct waiting classroom_waiting(struct classroom *classroom);

/* Hears the guests and answers them. True if there is something new to draw. */
bool classroom_serve(struct classroom *classroom);

/* ---- In board.c ---- */

void classroom_draw(struct classroom *classroom, struct pane screen);

/* ---- In board_questions.c ---- */

/* How the class answered the board's question. Returns the rows that all of it would take. */
int board_draw_question(struct pane pane, const struct roster *roster, const struct board *board);
