#include "run/run.h"

#include "base/memory.h"
#include "run/rewind.h"
#include "run/world_change.h"
#include "scene/scene_write.h"
#include "sim/step.h"

struct run *run_begin(const struct scene *scene, struct run_options run_options)
{
    struct run *run = NEW(struct run, 1);
    scene_copy(&run->scene, scene);
    run->world = world_make(&scene->setup, run_options);
    return run;
}

struct run *run_fork(const struct run *run)
{
    struct run *twin = NEW(struct run, 1);
    *twin = (struct run){.world = world_copy(run->world),
                         .timeline_done = run->timeline_done,
                         .log = log_copy(&run->log),
                         .rewind_bytes = run->rewind_bytes,
                         .first_tick = run->first_tick};
    scene_copy(&twin->scene, &run->scene);
    if (run->first_tick > 0) {
        struct keyframe anchor = run->keyframes[0];
        anchor.world = world_copy(anchor.world);
        APPEND(twin->keyframes, twin->keyframe_count, anchor);
    }
    return twin;
}

static void forget_past(struct run *run)
{
    log_free(&run->log);
    run_drop_keyframes(run, 0);
    world_free(run->world);
    run->timeline_done = 0;
    run->first_tick = 0;
}

void run_free(struct run *run)
{
    if (run == NULL) {
        return;
    }
    forget_past(run);
    scene_free(&run->scene);
    free(run->keyframes);
    free(run);
}

void run_catch_up(struct run *run)
{
    timeline_apply(&run->scene, run->world, &run->timeline_done);
}

bool run_try_step(struct run *run, struct interruption interruption)
{
    run->world->event_count = 0;
    run_catch_up(run);
    if (!world_try_step(run->world, interruption)) {
        return false;
    }
    run_keep_keyframe(run);
    return true;
}

void run_step(struct run *run)
{
    run_try_step(run, (struct interruption){0});
}

static void keep_tuned_values(const struct run *run, struct setup *setup)
{
    for (int i = 0; i < run->log.count; i++) {
        const struct action *action = &run->log.entries[i].action;
        if (action->kind == ACTION_SET) {
            change_make(setup, &action->target, action->text, &(struct problem){0});
        }
    }
}

static void start_over(struct run *run)
{
    struct run_options run_options = run->world->run_options;
    forget_past(run);
    run->world = world_make(&run->scene.setup, run_options);
}

void run_tuned_scene(const struct run *run, struct scene *scene)
{
    scene_copy(scene, &run->scene);
    keep_tuned_values(run, &scene->setup);
}

void run_restart(struct run *run)
{
    keep_tuned_values(run, &run->scene.setup);
    start_over(run);
}

static bool restart_with(struct run *run, const struct action *action, struct problem *problem)
{
    struct setup setup;
    setup_copy(&setup, &run->scene.setup);
    keep_tuned_values(run, &setup);
    if (!change_make(&setup, &action->target, action->text, problem)) {
        setup_free(&setup);
        return false;
    }
    setup_free(&run->scene.setup);
    run->scene.setup = setup;
    start_over(run);
    return true;
}

/* Takes ownership of the entry. One that restarts the run is the first of the new log, so that undo
 * can still take it back. */
static bool change_and_log(struct run *run, struct log_entry entry, struct problem *problem)
{
    bool done = action_restarts(&entry.action) ? restart_with(run, &entry.action, problem)
                                               : world_change(run->world, &entry.action, problem);
    if (!done) {
        log_entry_free(&entry);
        return false;
    }
    entry.tick = run->world->tick;
    entry.undoes = run->log.count > 0 ? entry.undoes : -1;
    APPEND(run->log.entries, run->log.count, entry);
    return true;
}

/* Of one animal's courses in one tick only the last has any effect, so it takes the earlier one's
 * place. Drivers then cannot swell the log of a paused world. NULL if there is no earlier one. */
static struct log_entry *course_to_replace(struct run *run, const struct action *action)
{
    int first = run->keyframe_count > 0 ? run->keyframes[run->keyframe_count - 1].log_count : 0;
    for (int i = run->log.count - 1;
         action->kind == ACTION_DRIVE && i >= first && run->log.entries[i].tick == run->world->tick;
         i--) {
        struct log_entry *entry = &run->log.entries[i];
        if (entry->action.kind == ACTION_DRIVE && entry->action.number == action->number) {
            return entry;
        }
    }
    return NULL;
}

static bool change_now(struct run *run, const struct action *action, struct problem *problem)
{
    run_catch_up(run);
    struct log_entry *earlier = course_to_replace(run, action);
    if (earlier != NULL && world_change(run->world, action, problem)) {
        earlier->action.course = action->course;
        return true;
    }
    struct log_entry entry = log_entry_make(run->world->tick, action);
    log_entry_note_values(&entry, &run->world->setup);
    return change_and_log(run, entry, problem);
}

/* Taking a change back is a new change, so the past stays as it was. */
static void take_back(struct run *run, int place)
{
    struct log_entry undone = log_entry_copy(&run->log.entries[place]);
    run_catch_up(run);
    for (int i = 0; i < undone.inverse_count; i++) {
        struct log_entry entry = log_entry_make(run->world->tick, &undone.inverse[i]);
        entry.undoes = place;
        change_and_log(run, entry, &(struct problem){0});
    }
    log_entry_free(&undone);
}

static bool undo(struct run *run, const struct action *action, struct problem *problem)
{
    int entry = log_last_undoable(&run->log);
    if (entry < 0) {
        return FAIL(problem, "there is no change to undo");
    }
    while (entry >= 0) {
        bool goes_on = log_undo_goes_on(&run->log, entry, action);
        take_back(run, entry);
        entry = goes_on ? log_last_undoable(&run->log) : -1;
    }
    return true;
}

bool run_apply(struct run *run, const struct action *action, struct problem *problem)
{
    switch (action->kind) {
    case ACTION_UNDO:
        return undo(run, action, problem);
    case ACTION_RESTART:
        run_restart(run);
        return true;
    case ACTION_REWIND:
        if (run->world->tick <= run->first_tick || action->number <= 0) {
            return FAIL(problem, "this is the start; there is nothing earlier to go back to");
        }
        run_rewind(run, run->world->tick - action->number);
        return true;
    default:
        return change_now(run, action, problem);
    }
}

bool run_set(struct run *run, const char *change, struct problem *problem)
{
    struct action action;
    return action_read_change(&run->world->setup, change, &action, problem) &&
           run_apply(run, &action, problem);
}

void run_write_settings(struct run *run, struct text *text)
{
    struct scene now = run->scene;
    now.setup = run->world->setup;
    now.timeline_count = 0;
    scene_write(&now, false, text);
}
