/* A run: a scene, the changes made to it so far, and the world that these two lead to.
 *
 * Within a tick the order is always the same: the state can be printed or saved, the timeline's
 * changes apply, then the user's, and then the world steps. */
#pragma once

#include "run/log.h"
#include "scene/scene.h"
#include "sim/step.h"

#define DEFAULT_REWIND_BYTES ((size_t)64 << 20)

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
    struct log log;

    size_t rewind_bytes; /* the most that keyframes may take; 0 keeps none */
    struct keyframe *keyframes;
    int keyframe_count;
    int64_t first_tick; /* rewinding stops here: at 0, or where a save was made */
};

struct run *run_begin(const struct scene *scene, struct run_options run_options);

/* A twin with the same past, which can rewind as far as the first but only by replaying. */
struct run *run_fork(const struct run *run);
void run_free(struct run *run);

/* One tick. world->events then holds what happened in it. */
void run_step(struct run *run);

/* The same, but false if the tick was given up. */
bool run_try_step(struct run *run, struct interruption interruption);

/* Makes the timeline's changes for this tick, if they are still to come. */
void run_catch_up(struct run *run);

/* Makes any change to a run, or says why not and changes nothing. */
bool run_apply(struct run *run, const struct action *action, struct problem *problem);

/* The same for a change that is spelled KEY=VALUE. */
bool run_set(struct run *run, const char *change, struct problem *problem);

/* Starts again from tick 0 with the tuned values. */
void run_restart(struct run *run);

/* A copy of the scene that run_restart would start. */
void run_tuned_scene(const struct run *run, struct scene *scene);

/* The present settings as a preset. The timeline is left out: its changes so far are in them. */
void run_write_settings(struct run *run, struct text *text);
