/* The screen's own state: what is open on it, and where its cursors stand. It knows no terminal.
 *
 * Keys come in through ui_press (input.h). ui_update (update.h) then measures the sandbox, and
 * ui_draw (draw.h) fills a grid of cells without changing anything. */
#pragma once

#include "class/client.h"
#include "class/server.h"
#include "play/limits.h"
#include "sandbox/apply.h"
#include "sandbox/instruments.h"
#include "ui/editor.h"
#include "ui/layout.h"
#include "ui/menu.h"
#include "ui/prompt.h"
#include "ui/switch_labels.h"
#include "ui/tuner.h"
#include "view/wall.h"

#define MOST_WAITING_KEYS 4096

enum overlay_kind { OVERLAY_NONE, OVERLAY_INDEX, OVERLAY_FIELD, OVERLAY_KINDS };

enum { NO_CHOICE = -1 };

struct lesson_view {
    int choice; /* the highlighted one, from 0 */
    int scroll;
    int most_scroll;
    bool scroll_to_end;
    bool has_left_box;   /* Esc has closed the box for a sentence */
    bool asks_for_box;   /* Enter was pressed for it */
    bool awaits_receipt; /* a hand-in is on its way to the teacher */
};

/* The teacher's list of the class. */
struct board {
    bool open;
    uint64_t chosen; /* a student's id in class/class_list.h; 0 stands for the first */
    int question;    /* among the lessons' questions */
    bool shows_only_question;
    int scroll; /* of the question, in rows */
};

/* The page of the teacher's comments. */
struct comments_view {
    bool is_open;
    int scroll;
    uint64_t revision; /* of the client's marks, when the student was last told of them */
};

enum bench_page { BENCH_CLOSED, BENCH_FORM, BENCH_RESULTS };
enum { NO_DOT = -1 };

/* The experiment bench, which has the whole screen while it is open. */
struct bench_view {
    enum bench_page page;
    struct design design; /* it has no setting until the bench is first opened */
    bool is_sized;        /* its repeats or its length were chosen, and so stay as they are */
    int field;
    struct problem status; /* of the design: how large it is, or why it cannot be run */
    bool can_run;
    int dot;         /* the run that is chosen on the plot */
    bool was_paused; /* the world, before the bench opened */
};

/* The animal that the arrow keys steer. */
struct driving_view {
    uint32_t id; /* 0 for none */
    int course;
    uint32_t offered; /* to a guest: the last that the host has given */
};

struct game_view {
    double best;                /* as of ui_update; NAN if there is none */
    uint64_t settings_revision; /* of the next two, which are too slow to work out for each frame */
    struct spending spending;
    uint64_t entry_hash;
    const struct guest_arena *class_arena; /* NULL unless an entry for a class is designed here */
};

/* The table of a class's arena. */
struct table_view {
    bool is_large;          /* it takes the tank's place */
    char chosen[WORD_ROOM]; /* an entry's name, since its row moves */
};

/* In place of the line of keys, until a key or a while later. */
struct status_message {
    char text[PROBLEM_ROOM];
    double seconds;
    bool is_warning;
    bool is_instruction; /* it stands above the keys, and stays until one is pressed */
};

struct graph_view {
    bool open;     /* the user has asked for it; it may also be shown because there is room */
    bool is_large; /* it takes the tank's place */
    char *subject; /* NULL until one is chosen */
    int place;     /* where `m` has got to among the subjects */
};

/* A viewer's own choice of looks. Each holds only while the scene's setting stays as it was. */
struct own_looks {
    char paint[WORD_ROOM];
    char scene_paint[WORD_ROOM];
    bool wakes;
    bool scene_wakes;
};

/* A click only places it, since a click may be meant to do no more than raise the window. */
enum pointer_state { POINTER_HIDDEN, POINTER_PLACED, POINTER_ON_ARROWS };

struct pointer {
    enum pointer_state state;
    struct spot spot; /* in the pane of the wall that gets the changes */
};

/* What ui_update measured of one side, for drawing. */
struct measures {
    struct rows metrics;
    const struct inspection *inspection; /* NULL unless the inspector or the editor needs it */
    const struct graph *graph;           /* NULL unless one is shown */
    struct camera camera;
    struct wall_layout wall;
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

    bool has_color;
    uint64_t view_resets; /* rises when another world is opened, or a step begins */
    struct camera camera;
    struct camera camera_before; /* as it was when the inspector took it over */
    struct own_looks looks;
    struct pointer pointer;
    bool is_full;          /* the tank has the whole screen */
    bool has_swapped_twin; /* so neither of the two need be unchanged */
    enum panel panel;
    enum overlay_kind overlay;
    uint32_t inspected;
    struct tuner tuner;
    struct graph_view graph;
    struct menu menu;
    struct prompt prompt;
    struct editor editor;
    struct lesson_view lesson;
    struct board board;
    struct comments_view comments;
    struct bench_view bench;
    struct driving_view driving;
    struct game_view game;
    struct table_view table;
    struct inner_window *inner; /* may be NULL */
    struct status_message message;

    int side_count;
    struct animation *animations[SIDES];
    struct measures measures[SIDES];
    struct switch_labels switches;
    struct screen_layout layout;
    char *goal; /* in words; NULL unless a lesson is waiting for one */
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

/* Opens one of the inspector, the species and the settings in place of another, or PANEL_NONE. */
void ui_open_panel(struct ui *ui, enum panel panel);

/* What was typed into it is kept for the next time. */
void ui_close_editor(struct ui *ui);

/* Whether any action of this kind would be allowed now. It says nothing to the user. */
bool ui_is_allowed(const struct ui *ui, enum action_kind kind);

/* NULL unless it hosts an arena, or has joined one. */
const struct standings *ui_standings(const struct ui *ui);

const char *ui_paint(const struct ui *ui);
bool ui_has_wakes(const struct ui *ui);

/* The viewer has set this setting. If it is a look, it replaces what they chose with a key. */
void ui_yield_looks(struct ui *ui, const struct target *target);

/* Of the side that gets the changes, at the present tick. */
const struct snapshot *ui_fresh_snapshot(struct ui *ui);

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
