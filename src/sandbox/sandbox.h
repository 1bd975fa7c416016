/* The sandbox: what is open, and how fast it runs. It has no screen and no socket.
 *
 * Actions go in through sandbox_apply (apply.h), which asks sandbox_permits (permits.h), and time
 * goes in through sandbox_pass_time (pacing.h). Events and snapshots come out. */
#pragma once

#include "lesson/attempt.h"
#include "play/locks.h"
#include "play/round.h"
#include "run/graph.h"
#include "run/news.h"
#include "sandbox/inspection.h"
#include "sandbox/sweep_command.h"
#include "sandbox/work_keeper.h"
#include "sim/snapshot.h"
#include "work/game_record.h"

enum sandbox_kind {
    SANDBOX_EMPTY,  /* nothing is open yet */
    SANDBOX_OWN,    /* a preset or a save */
    SANDBOX_LESSON, /* an attempt at a lesson, which owns the run */
    SANDBOX_HOSTED, /* a teacher's world, of which only the settings and the picture are here */
};

enum sandbox_event {
    SANDBOX_LEAVING,   /* the lesson is about to close */
    SANDBOX_OPENED,    /* another world is open; nothing known about the last one holds */
    SANDBOX_STEP,      /* a lesson stands at the start of a step, or where it was left */
    SANDBOX_PHASE,     /* the step asks for something else now */
    SANDBOX_WATCHED,   /* a watch has ended, and the step has no goal to follow it */
    SANDBOX_HANDED_IN, /* to the class's host, who has yet to confirm it */
    SANDBOX_CHANGED,   /* settings or animals have changed between ticks */
    SANDBOX_STEERED,   /* an animal has a new course, and nothing else has changed */
    SANDBOX_SCORED,    /* a round or a driven game has ended */
    SANDBOX_TWIN,      /* a twin was opened or closed */
    SANDBOX_TICKED,
    SANDBOX_NOTE, /* these three come with a text for the user */
    SANDBOX_WARNING,
    SANDBOX_INSTRUCTION, /* what a preset is about, and what to try in it */
};

struct sandbox_listener {
    void *context;
    void (*hear)(void *context, enum sandbox_event event, const char *text);
};

enum { SIDE_MAIN, SIDE_TWIN, SIDES };

enum job_kind { JOB_NONE, JOB_STEP, JOB_REWIND, JOB_REPLAY, JOB_ROUND };

/* Work that may take long, and so is done a slice of time at a go. */
struct job {
    enum job_kind kind;
    int64_t left; /* in ticks, roughly */
    int64_t total;
    int64_t tick; /* where a rewind goes */
};

/* Enough for every student of a class to look at another. */
#define KEPT_GRAPHS 40

struct kept_graph {
    struct graph *graph; /* NULL in a place that is free */
    int side;
    uint64_t serial; /* no other graph of this sandbox has had it */
    uint64_t asked;  /* higher for one that was asked for later */
    double unused_seconds;
    bool is_measured; /* since the world last changed */
};

/* See instruments.h. */
struct instruments {
    struct kept_graph graphs[KEPT_GRAPHS];
    uint64_t askings;
    struct inspection inspections[SIDES];
};

/* See bench.h. */
struct bench {
    struct experiment *experiment; /* the last that was started, or NULL */
    bool is_running;
    bool is_written; /* to a file, since it was started */
    struct sweep_command command;
};

/* See game.h. */
struct game {
    struct round *round;       /* NULL unless a JOB_ROUND is running it */
    struct lines scores;       /* of the rounds since it was opened, the last one last */
    struct text readings;      /* what else the last round measured */
    struct game_record record; /* a preset's; a lesson keeps its best in the step's mark */
    struct setup usual;        /* a preset's setup, before the student's design came back */
    bool has_recalled;         /* the design began as the one in the record */

    struct scorer scorer;               /* of a driven game, or of a class's entries */
    int scorer_ticks;                   /* how long that lasts */
    double final_scores[SPECIES_LIMIT]; /* the scorer's, as they were then */
    bool has_ended;                     /* it has passed that tick, and not gone back */
    bool was_rewound;

    char *unsent_entry; /* on its way to the host, or NULL */
};

struct sandbox {
    const struct seat *seat;
    struct sandbox_listener listener;
    struct work_keeper keeper;

    /* Of these three, only the one that the kind names is not NULL. */
    enum sandbox_kind kind;
    struct run *own;
    struct lesson_session *session;
    struct hosted_world *hosted;

    struct run *twin; /* NULL while there is none */
    int side;         /* the one that gets the changes */
    struct snapshot snapshots[SIDES];
    struct instruments instruments;
    struct bench bench;
    struct game game;

    bool is_tuned;         /* the user has changed their own run */
    bool is_unsaved;       /* and has written no file since */
    struct run *set_aside; /* the last tuned run that was left for another; may be NULL */
    bool is_set_aside_unsaved;

    bool is_hosting; /* a class can join it */
    bool paused;
    bool is_held;       /* the teacher has paused the class */
    int speed;          /* doublings of 1x */
    int64_t pause_tick; /* it pauses when it comes to this one; 0 for none */
    double owed_ticks;
    int ticks_given_up;  /* since the last change; each doubles the time that a tick may take */
    double idle_seconds; /* since the user last did anything */
    struct job job;
    struct news news;

    /* Each rises when what it names may look different. */
    uint64_t world_revision;
    uint64_t settings_revision;
    uint64_t openings; /* how often something else has been opened */
};

/* It starts empty. The seat has to outlive it. */
struct sandbox *sandbox_make(const struct seat *seat);
void sandbox_free(struct sandbox *sandbox);

/* Leaves whatever is open. A lesson's progress is kept, and a tuned run is set aside. */
void sandbox_close(struct sandbox *sandbox);

/* Takes ownership of the run, and later gives it back. */
void sandbox_open_run(struct sandbox *sandbox, struct run *run);
struct run *sandbox_take_run(struct sandbox *sandbox);

/* NULL where there is none, as in a hosted world. */
struct run *sandbox_run_on(const struct sandbox *sandbox, int side);
struct run *sandbox_run(const struct sandbox *sandbox);
const struct attempt *sandbox_attempt(const struct sandbox *sandbox);

/* Of the side that gets the changes: the scene as it began, and the settings as they are now. These
 * three are not for an empty sandbox. */
const struct scene *sandbox_scene(const struct sandbox *sandbox);
const struct setup *sandbox_setup(const struct sandbox *sandbox);
const int *sandbox_populations(const struct sandbox *sandbox);

/* Brings the snapshots up to the present tick, and returns how many sides there are. */
int sandbox_take_snapshots(struct sandbox *sandbox);

/* Whether quitting would lose tuning, here or in the run that was set aside. */
bool sandbox_has_unsaved_tuning(const struct sandbox *sandbox);

/* Those of the lesson's step, or of the preset's [arena]. */
struct locks sandbox_locks(const struct sandbox *sandbox);

/* The locks' challenge. Where nothing is locked, it is an empty one. */
const struct challenge *sandbox_challenge(const struct sandbox *sandbox);

/* Whether the step of a lesson keeps the switches secret. */
bool sandbox_hides_rules(const struct sandbox *sandbox);

/* Whether the setting's value would give those switches away. */
bool sandbox_hides_value(const struct sandbox *sandbox, const struct target *target);

void sandbox_announce(struct sandbox *sandbox, enum sandbox_event event);
void sandbox_say(struct sandbox *sandbox, enum sandbox_event event, const char *format, ...)
    PRINTS(3, 4);
