/* The interactive sandbox, apart from any terminal: keys go in, time passes, and a grid of cells
 * comes out. Looking at a world never changes it; only commands do. */
#pragma once

#include "lesson/folio.h"
#include "run/news.h"
#include "ui/graph.h"
#include "ui/menu.h"
#include "ui/prompt.h"
#include "ui/tuner.h"
#include "view/wall.h"

/* Where a student's progress and hand-ins go. */
struct desk {
    void *context;

    /* As progress_load, progress_keep and progress_hand_in. */
    void (*load)(void *context, const char *file, struct folio *folio, struct report *report);
    bool (*keep)(void *context, const struct study *study, struct problem *problem);
    char *(*hand_in)(void *context, const struct study *study, struct problem *problem);
};

/* Who is at the keyboard, and what they may use. It has to outlive the sandbox. */
struct seat {
    struct file_source *files; /* closed in a kiosk, which also forbids writing files */
    struct run_options run_options;
    size_t rewind_bytes;
    struct student student;
    const struct desk *desk; /* NULL keeps nothing */
    const char *const
        *course; /* the lessons on offer, ending with NULL; NULL for the built-in ones */
};

/* One world on the screen. */
struct stage {
    struct run *run; /* NULL for the twin while there is none */
    struct snapshot snapshot;
    struct animation *animation;
};

enum { STAGE_MAIN, STAGE_TWIN, STAGES };
enum panel { PANEL_NONE, PANEL_INSPECTOR, PANEL_SPECIES, PANEL_SETTINGS };
enum overlay_kind { OVERLAY_NONE, OVERLAY_INDEX, OVERLAY_FIELD, OVERLAY_KINDS };

/* A lesson under way. */
struct sitting {
    struct lesson lesson;
    struct study *study; /* NULL outside a lesson; it owns the main stage's run */
    int choice;          /* the highlighted one, from 0 */
    int scroll;
    bool scroll_to_end;
    char *handed_in; /* where the hand-in went */
    double idle_seconds;
};

struct sandbox {
    const struct seat *seat;
    struct stage stages[STAGES];
    bool borrows_run;
    int side;             /* the stage that gets the changes */
    char *before_restart; /* the order that would take back the last new size or seed */
    struct sitting sitting;

    bool is_tuned;         /* whether the user has changed the run on the screen */
    struct run *set_aside; /* the last tuned run that was left for another; may be NULL */

    bool paused;
    int speed; /* doublings of 1x */
    double owed_ticks;
    bool wants_quit;

    struct camera camera;
    enum panel panel;
    enum overlay_kind overlay;
    uint32_t inspected;
    struct tuner tuner;
    struct graph graph;
    struct menu menu;
    struct prompt prompt;

    struct news news;
    char message[PROBLEM_ROOM]; /* in place of the line of keys, until a key or a while later */
    double message_seconds;
    bool message_is_warning;

    struct classroom *classroom; /* NULL unless a class is watching */
    struct visit *visit;         /* NULL unless the world is a teacher's, who gets the changes */
};

/* Takes over the run. */
struct sandbox *sandbox_make(const struct seat *seat, struct run *run);

/* Only for drawing a run that someone else steps and frees. */
struct sandbox *sandbox_borrowing(struct run *run);
void sandbox_free(struct sandbox *sandbox);

/* Leaves the lesson or the run, and so an empty stage. A tuned run is set aside, not lost. */
void sandbox_drop_run(struct sandbox *sandbox);

/* Shows this run from now on, and leaves any lesson. */
void sandbox_replace_run(struct sandbox *sandbox, struct run *run);

/* Forgets all that belonged to the world before. */
void sandbox_reset_view(struct sandbox *sandbox);
void sandbox_close_twin(struct sandbox *sandbox);

/* The run that gets the changes. */
struct run *sandbox_run(const struct sandbox *sandbox);

void sandbox_tick(struct sandbox *sandbox);

/* Runs the ticks that fall due in this time, or as many as fit in it. True if there were any. */
bool sandbox_pass_time(struct sandbox *sandbox, double seconds);

/* Brings the snapshots, the animations and the graph up to the present tick. */
void sandbox_animate(struct sandbox *sandbox);

void sandbox_tell(struct sandbox *sandbox, const char *format, ...) PRINTS(2, 3);
void sandbox_age_message(struct sandbox *sandbox, double seconds);

/* Returns false, so that a command can end with it. */
bool sandbox_warn(struct sandbox *sandbox, const char *format, ...) PRINTS(2, 3);

/* Whether the step of a lesson keeps the switches secret. */
bool sandbox_hides_rules(const struct sandbox *sandbox);

/* In keys.c and layout.c. */
void sandbox_press(struct sandbox *sandbox, int key);
void sandbox_draw(struct sandbox *sandbox, struct pane screen);

/* The menu or the message, over a screen that has its top line and its line of keys. */
void sandbox_draw_over(struct sandbox *sandbox, struct pane screen);
