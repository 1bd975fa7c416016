/* A run: a scene, the orders given so far, and the world that these two lead to.
 *
 * Within a tick the order is always the same: the state can be printed or saved, the timeline's
 * changes apply, then orders from keys, and then the world steps. */
#pragma once

#include "run/order.h"
#include "scene/scene.h"

#define DEFAULT_REWIND_BYTES ((size_t)64 << 20)

struct logged {
    int64_t tick;
    char *order;
    char *inverse; /* NULL if it cannot be undone */
    int undoes;    /* the entry that this one takes back, or -1 */
};

/* A copy of the world, and how much of the log and the timeline it has had. */
struct keyframe {
    struct world *world;
    int log_count;
    int timeline_done;
};

struct run {
    struct scene scene; /* as it was at tick 0 */
    struct world *world;
    int timeline_done;
    struct logged *log;
    int log_count;

    size_t rewind_bytes; /* the most that keyframes may take; 0 keeps none */
    struct keyframe *keyframes;
    int keyframe_count;
    int64_t
        first_tick; /* above 0 for a save: its first keyframe is as far back as rewinding goes */
};

struct run *run_begin(const struct scene *scene, struct run_options run_options);

/* A twin with the same past, which can rewind as far as the first but only by replaying. */
struct run *run_fork(const struct run *run);
void run_free(struct run *run);

/* One tick. world->events then holds what happened in it. */
void run_step(struct run *run);

/* Makes the timeline's changes for this tick, if they are still to come. */
void run_catch_up(struct run *run);

/* Obeys an order now and logs it. A setting that holds only from the start restarts the run. */
bool run_order(struct run *run, const char *order, struct problem *problem);

/* Takes back the last change, as a new change. Returns the order taken back, or NULL. */
const char *run_undo(struct run *run);

/* Starts again from tick 0 with the tuned values. */
void run_restart(struct run *run);

/* The present settings as a preset. The timeline is left out: its changes so far are in them. */
void run_write_settings(struct run *run, struct text *text);

/* ---- In rewind.c ---- */

/* Goes back, dropping the orders given after that tick. The timeline stays. */
void run_rewind(struct run *run, int64_t tick);

/* Shows `watch` each tick of the recent past, as far back as about `work` animal-ticks reach, and
 * not the present one. The run itself is left alone. */
void run_review(const struct run *run, int64_t ticks, int64_t work,
                void (*watch)(struct world *world, void *context), void *context);

/* Keeps the present as the start of all rewinding. */
void run_anchor(struct run *run);
void run_keep_keyframe(struct run *run);
void run_drop_keyframes(struct run *run, int kept);

/* For both files: the part of run_catch_up that needs no run. */
void timeline_apply(const struct scene *scene, struct world *world, int *timeline_done);
