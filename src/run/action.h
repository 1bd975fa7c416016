/* An action is one thing that a user does. A key, a typed line, a guest's message and a line of a
 * journal each become one, and from there on they all take the same way.
 *
 * Those that change a run have a spelling, for files and for the wire:
 *
 *     set KEY=VALUE    remove ID    drop food|SPECIES X Y Z    drive ID COURSE
 *     undo             restart      rewind TICKS
 */
#pragma once

#include "scene/change.h"

enum action_kind {
    /* Changes to a run. */
    ACTION_SET,    /* target, text */
    ACTION_REMOVE, /* number: an id */
    ACTION_DROP,   /* number: a species or DROP_FOOD; place */
    ACTION_DRIVE,  /* number: an id; course */
    ACTION_UNDO,   /* number: 0 or UNDO_FORMAT_1 */
    ACTION_RESTART,
    ACTION_REWIND, /* number: ticks */

    /* Moves in a lesson. */
    ACTION_ANSWER, /* number: a choice, from 1 */
    ACTION_HINT,
    ACTION_NUMBER,     /* text: an answer that is a number */
    ACTION_WRITE,      /* text */
    ACTION_DRAFT,      /* text: a sentence that is left for later */
    ACTION_HYPOTHESIS, /* text */
    ACTION_TRIALS,     /* text: a finished experiment, as lesson/trials.h spells it */
    ACTION_SCORE,      /* text: a finished round, as lesson/score_line.h spells it */
    ACTION_NEXT,
    ACTION_SKIP,
    ACTION_BACK,
    ACTION_RETRY,
    ACTION_RESEED,
    ACTION_AGAIN,
    ACTION_HAND_IN,

    /* Time. */
    ACTION_STEP,  /* number: ticks */
    ACTION_PAUSE, /* number: 1 to pause, 0 to run */
    ACTION_SPEED, /* number: doublings of the usual speed */

    /* Other runs, and files. The text is a name. */
    ACTION_TWIN,
    ACTION_SWAP_TWIN,
    ACTION_OPEN,
    ACTION_RETURN,
    ACTION_LESSON,
    ACTION_SAVE,
    ACTION_EXPORT,

    /* The bench. */
    ACTION_EXPERIMENT, /* design */
    ACTION_STOP_TRIALS,

    /* Games. */
    ACTION_ROUND,
    ACTION_BEST_DESIGN,
    ACTION_WRITE_ENTRY, /* text: a file */
    ACTION_OPEN_ENTRY,  /* text: a file */
    ACTION_SEND_ENTRY,

    /* These change nothing in the sandbox, and exist so that they can be refused. */
    ACTION_LOOK,          /* at the tank */
    ACTION_MEASURE,       /* a graph */
    ACTION_OVERLAY,       /* the index, or the rock field */
    ACTION_INSPECT,       /* what the rules do to one animal */
    ACTION_READ_SETTINGS, /* their values */
    ACTION_WRITE_CHART,
    ACTION_HELP,
    ACTION_LEAD_CLASS,  /* the board, a message, the controls */
    ACTION_ASK_TEACHER, /* a raised hand, or reading their comments */
    ACTION_QUIT,
    ACTION_KINDS
};

enum { DROP_FOOD = -1 };

/* Journals of format 1 do not say which changes one key made, so their undo has to guess. */
enum { UNDO_FORMAT_1 = 1 };
#define UNDO_FORMAT_1_SPELLING "undo format-1"

struct design;

struct action {
    enum action_kind kind;
    int64_t number;
    const char *text; /* borrowed */
    struct target target;
    vec3s place;
    int course;                  /* see sim/driving.h */
    const struct design *design; /* borrowed */
    bool joins;        /* the same key made the action before, so one undo takes back both */
    bool is_confirmed; /* the user has said yes to a PROBLEM_UNCONFIRMED */
};

static inline bool action_changes_run(enum action_kind kind)
{
    return kind <= ACTION_REWIND;
}

/* Whether it changes a setting or the animals. These are what a lesson locks. */
static inline bool action_edits_world(enum action_kind kind)
{
    return kind <= ACTION_DRIVE;
}

static inline bool action_is_lesson_move(enum action_kind kind)
{
    return kind >= ACTION_ANSWER && kind <= ACTION_AGAIN;
}

/* Whether it leads to the start of a step, be that the same one or another. */
static inline bool action_starts_step(enum action_kind kind)
{
    return kind >= ACTION_NEXT && kind <= ACTION_AGAIN;
}

/* Whether it returns to an earlier state of the world. */
static inline bool action_goes_back(enum action_kind kind)
{
    return kind == ACTION_REWIND || kind == ACTION_RESTART ||
           (kind >= ACTION_BACK && kind <= ACTION_AGAIN);
}

/* Whether it starts the run again from tick 0, as a new size or a new seed does. */
bool action_restarts(const struct action *action);

/* Whether the line's first word names a change to a run. */
bool action_is_spelled(const char *line);

/* These two leave the action's text pointing into what they read. */
bool action_read(const struct setup *setup, const char *line, struct action *action,
                 struct problem *problem);
bool action_read_change(const struct setup *setup, const char *change, struct action *action,
                        struct problem *problem);

/* The line that action_read turns back into this change to a run. The caller frees it. */
char *action_spell(const struct setup *setup, const struct action *action);
