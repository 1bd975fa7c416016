#include "run/rewind.h"

#include <string.h>

#include "base/memory.h"
#include "run/world_change.h"
#include "sim/step.h"

#define KEYFRAME_TICKS 20
#define MOST_KEYFRAMES 20

static int64_t tick_of(const struct run *run, int keyframe)
{
    return keyframe >= 0 ? run->keyframes[keyframe].world->tick : 0;
}

void run_drop_keyframes(struct run *run, int kept)
{
    while (run->keyframe_count > kept) {
        world_free(run->keyframes[--run->keyframe_count].world);
    }
}

static void add_keyframe(struct run *run)
{
    struct keyframe keyframe = {world_copy(run->world), run->log.count, run->timeline_done};
    APPEND(run->keyframes, run->keyframe_count, keyframe);
}

void run_anchor(struct run *run)
{
    run->first_tick = run->world->tick;
    if (run->first_tick > 0) {
        add_keyframe(run);
    }
}

/* Drops the keyframe whose loss leaves the smallest gap for its age. False if none can go. */
static bool thin_out(struct run *run, int64_t now)
{
    int chosen = -1;
    double smallest = INFINITY;
    for (int i = run->first_tick > 0; i < run->keyframe_count; i++) {
        int64_t next = i + 1 < run->keyframe_count ? tick_of(run, i + 1) : now;
        double gap = (double)(next - tick_of(run, i - 1)) / (double)(now - tick_of(run, i) + 1);
        chosen = gap < smallest ? i : chosen;
        smallest = fmin(gap, smallest);
    }
    if (chosen >= 0) {
        world_free(run->keyframes[chosen].world);
        run->keyframe_count--;
        memmove(&run->keyframes[chosen], &run->keyframes[chosen + 1],
                (size_t)(run->keyframe_count - chosen) * sizeof *run->keyframes);
    }
    return chosen >= 0;
}

/* Worlds share a terrain until a setting changes it. Then the keyframes alone keep the old one. */
static size_t terrain_bytes(const struct run *run, int keyframe)
{
    const struct terrain *terrain = run->keyframes[keyframe].world->terrain;
    const struct world *next =
        keyframe + 1 < run->keyframe_count ? run->keyframes[keyframe + 1].world : run->world;
    if (terrain == NULL || terrain == next->terrain) {
        return 0;
    }
    return (size_t)field_cells_needed(terrain->size, terrain->field.cell) * sizeof(struct surface);
}

static size_t keyframe_bytes(const struct run *run)
{
    size_t bytes = 0;
    for (int i = 0; i < run->keyframe_count; i++) {
        bytes += world_bytes(run->keyframes[i].world) + terrain_bytes(run, i);
    }
    return bytes;
}

/* Thins the keyframes out until `bytes` more would fit. False if they never would. */
static bool make_room(struct run *run, size_t bytes, int64_t now)
{
    while (keyframe_bytes(run) + bytes > run->rewind_bytes ||
           run->keyframe_count >= MOST_KEYFRAMES) {
        if (!thin_out(run, now)) {
            return false;
        }
    }
    return true;
}

void run_keep_keyframe(struct run *run)
{
    if (run->rewind_bytes > 0 && run->world->tick % KEYFRAME_TICKS == 0 &&
        make_room(run, world_bytes(run->world), run->world->tick)) {
        add_keyframe(run);
    }
}

/* The last keyframe at or before the tick, or -1 for the start of the scene. */
static int keyframe_before(const struct run *run, int64_t tick)
{
    int keyframe = run->keyframe_count - 1;
    while (keyframe >= 0 && tick_of(run, keyframe) > tick) {
        keyframe--;
    }
    return keyframe;
}

static struct keyframe copy_keyframe(const struct run *run, int keyframe)
{
    if (keyframe < 0) {
        return (struct keyframe){.world = world_make(&run->scene.setup, run->world->run_options)};
    }
    struct keyframe copy = run->keyframes[keyframe];
    copy.world = world_copy(copy.world);
    return copy;
}

/* An action that restarted the run is part of its scene already. */
static void repeat_changes(const struct run *run, struct keyframe *past)
{
    const struct log *log = &run->log;
    for (; past->log_count < log->count && log->entries[past->log_count].tick <= past->world->tick;
         past->log_count++) {
        const struct action *action = &log->entries[past->log_count].action;
        if (!action_restarts(action)) {
            timeline_apply(&run->scene, past->world, &past->timeline_done);
            world_change(past->world, action, &(struct problem){0});
        }
    }
}

void run_review_step(const struct run *run, struct keyframe *past)
{
    repeat_changes(run, past);
    timeline_apply(&run->scene, past->world, &past->timeline_done);
    world_step(past->world);
    past->world->event_count = 0;
}

/* It lays keyframes on the way, so that stepping back from there is quick too. */
int64_t run_prepare_rewind(struct run *run, int64_t tick)
{
    int keyframe = keyframe_before(run, tick);
    int64_t next = (tick_of(run, keyframe) / KEYFRAME_TICKS + 1) * KEYFRAME_TICKS;
    if (next > tick) {
        return 0;
    }
    run_drop_keyframes(run, keyframe + 1);
    struct keyframe past = copy_keyframe(run, keyframe);
    while (past.world->tick < next) {
        run_review_step(run, &past);
    }
    make_room(run, world_bytes(past.world), next);
    APPEND(run->keyframes, run->keyframe_count, past);
    return tick - next < KEYFRAME_TICKS ? 0 : tick - next;
}

void run_rewind(struct run *run, int64_t tick)
{
    tick = tick > run->first_tick ? tick : run->first_tick;
    if (tick >= run->world->tick) {
        return;
    }
    while (run_prepare_rewind(run, tick) > 0) {
        /* Each call gets nearer. */
    }
    int keyframe = keyframe_before(run, tick);
    struct keyframe past = copy_keyframe(run, keyframe);
    while (past.world->tick < tick) {
        run_review_step(run, &past);
    }
    repeat_changes(run, &past);
    run_drop_keyframes(run, keyframe + 1);
    log_cut(&run->log, past.log_count);
    world_free(run->world);
    run->world = past.world;
    run->timeline_done = past.timeline_done;
    make_room(run, 0, tick);
}

struct keyframe run_review_from(const struct run *run, int64_t tick)
{
    return copy_keyframe(run, keyframe_before(run, tick));
}
