/* The screen's own state: what is open on it, and where its cursors stand. It knows no terminal.
 *
 * Keys come in through ui_press (input.h). ui_update (update.h) then measures the sandbox, and
 * ui_draw (draw.h) fills a grid of cells without changing anything. */
#pragma once

#include "class/client.h"
#include "class/server.h"
#include "sandbox/apply.h"
#include "sandbox/inspection.h"
#include "ui/graph.h"
#include "ui/menu.h"
#include "ui/prompt.h"
#include "ui/tuner.h"
#include "view/wall.h"

#define MOST_WAITING_KEYS 4096

enum panel { PANEL_NONE, PANEL_INSPECTOR, PANEL_SPECIES, PANEL_SETTINGS };
enum overlay_kind { OVERLAY_NONE, OVERLAY_INDEX, OVERLAY_FIELD, OVERLAY_KINDS };

enum { NO_CHOICE = -1 };

struct lesson_view {
    int choice; /* the highlighted one, from 0 */
    int scroll;
    bool scroll_to_end;
    bool has_left_box;   /* Esc has closed the box for a sentence */
    bool awaits_receipt; /* a hand-in is on its way to the teacher */
};

/* The teacher's list of the class. */
struct board {
    bool open;
    int cursor;   /* among the students */
    int question; /* among the lessons' questions */
    bool shows_only_question;
    int scroll; /* of the question, in rows */
};

/* In place of the line of keys, until a key or a while later. */
struct status_message {
    char text[PROBLEM_ROOM];
    double seconds;
    bool is_warning;
};

/* What ui_update measured of one side, for drawing. */
struct measures {
    struct rows metrics;
    struct inspection inspection;
    struct box *boxes; /* the index's cells */
    int box_count;
    double checks;
};

/* The command that is being carried out. */
struct running_command {
    const char *line;
    bool is_typed;     /* at the prompt, so it is no slip of a finger */
    bool is_confirmed; /* its question has been answered with yes */
};

struct ui {
    struct sandbox *sandbox;
    struct server *server; /* NULL unless it hosts a class */
    struct client *client; /* NULL unless it has joined one */

    struct camera camera;
    enum panel panel;
    enum overlay_kind overlay;
    uint32_t inspected;
    struct tuner tuner;
    struct graph graph;
    struct menu menu;
    struct prompt prompt;
    struct lesson_view lesson;
    struct board board;
    struct status_message message;

    int side_count;
    struct animation *animations[SIDES];
    struct measures measures[SIDES];
    struct rows goal;
    double goal_progress;

    struct running_command command;
    int *waiting_keys; /* pressed while a job runs */
    int waiting_count;
    bool has_other_digit_row; /* a key has shown that the digits need Shift */
    double served_at;
    bool wants_quit;
};

/* The three have to outlive it. The last two may be NULL. */
struct ui *ui_make(struct sandbox *sandbox, struct server *server, struct client *client);
void ui_free(struct ui *ui);

/* Gives the action to the sandbox. If it is refused, the screen says why or asks its question. */
bool ui_apply(struct ui *ui, struct action action);

/* Whether the sandbox offers that kind of action. If not, the screen says why. */
bool ui_may(struct ui *ui, enum action_kind kind);

void ui_tell(struct ui *ui, const char *format, ...) PRINTS(2, 3);

/* These three return false, so that a command can end with them. */
bool ui_warn(struct ui *ui, const char *format, ...) PRINTS(2, 3);
bool ui_refuse(struct ui *ui, const struct problem *problem);

/* A yes runs the present command again, as confirmed. */
bool ui_ask(struct ui *ui, const char *question);

void ui_age_message(struct ui *ui, double seconds);
