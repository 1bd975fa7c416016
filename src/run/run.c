#include "run/run.h"

#include <string.h>

#include "base/memory.h"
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
                         .log = COPY_OF(run->log, run->log_count),
                         .log_count = run->log_count,
                         .rewind_bytes = run->rewind_bytes,
                         .first_tick = run->first_tick};
    scene_copy(&twin->scene, &run->scene);
    for (int i = 0; i < run->log_count; i++) {
        twin->log[i].order = string_copy(run->log[i].order);
        twin->log[i].inverse =
            run->log[i].inverse != NULL ? string_copy(run->log[i].inverse) : NULL;
    }
    if (run->first_tick > 0) {
        struct keyframe anchor = run->keyframes[0];
        anchor.world = world_copy(anchor.world);
        APPEND(twin->keyframes, twin->keyframe_count, anchor);
    }
    return twin;
}

static void forget_past(struct run *run)
{
    for (int i = 0; i < run->log_count; i++) {
        free(run->log[i].order);
        free(run->log[i].inverse);
    }
    run_drop_keyframes(run, 0);
    world_free(run->world);
    run->log_count = 0;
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
    free(run->log);
    free(run);
}

/* The timeline was checked when it was read. A change can only fail here if keys have since moved
 * the world out from under it, and then it is passed over. */
void timeline_apply(const struct scene *scene, struct world *world, int *timeline_done)
{
    for (; *timeline_done < scene->timeline_count &&
           scene->timeline[*timeline_done].tick <= world->tick;
         (*timeline_done)++) {
        const char *change = scene->timeline[*timeline_done].change;
        struct target target;
        struct problem problem;
        if (order_set(world, change, &target, &problem)) {
            int species = target.scope >= SCOPE_SPECIES ? target.owner : -1;
            world_report(world,
                         (struct event){EVENT_SETTING, .species = species, .detail = change});
        }
    }
}

void run_catch_up(struct run *run)
{
    timeline_apply(&run->scene, run->world, &run->timeline_done);
}

void run_step(struct run *run)
{
    run->world->event_count = 0;
    run_catch_up(run);
    world_step(run->world);
    run_keep_keyframe(run);
}

static void keep_tuned_values(const struct run *run, struct setup *setup)
{
    for (int i = 0; i < run->log_count; i++) {
        const char *change = order_change(run->log[i].order);
        if (change != NULL) {
            change_apply(setup, change, &(struct target){0}, &(struct problem){0});
        }
    }
}

static void start_over(struct run *run)
{
    struct run_options run_options = run->world->run_options;
    forget_past(run);
    run->world = world_make(&run->scene.setup, run_options);
}

void run_restart(struct run *run)
{
    keep_tuned_values(run, &run->scene.setup);
    start_over(run);
}

static bool restart_with(struct run *run, const char *change, struct problem *problem)
{
    struct setup setup;
    setup_copy(&setup, &run->scene.setup);
    keep_tuned_values(run, &setup);
    if (!change_apply(&setup, change, &(struct target){0}, problem)) {
        setup_free(&setup);
        return false;
    }
    setup_free(&run->scene.setup);
    run->scene.setup = setup;
    start_over(run);
    return true;
}

static bool obey_and_log(struct run *run, const char *order, int undoes, struct problem *problem)
{
    run_catch_up(run);
    struct logged entry = {.tick = run->world->tick, .undoes = undoes};
    entry.inverse = undoes < 0 ? order_inverse(&run->world->setup, order) : NULL;
    if (!order_obey(run->world, order, problem)) {
        free(entry.inverse);
        return false;
    }
    entry.order = string_copy(order);
    APPEND(run->log, run->log_count, entry);
    return true;
}

bool run_order(struct run *run, const char *order, struct problem *problem)
{
    const char *change = order_change(order);
    struct target target;
    const char *value = NULL;
    if (change != NULL && change_split(&run->world->setup, change, &target, &value, problem) &&
        target.row->start_only) {
        return restart_with(run, change, problem);
    }
    return obey_and_log(run, order, -1, problem);
}

/* Undoing goes backwards, so everything between an undo and what it took back is undone too. */
static int last_undoable(const struct run *run)
{
    int entry = run->log_count - 1;
    while (entry >= 0 && run->log[entry].inverse == NULL) {
        entry = (run->log[entry].undoes >= 0 ? run->log[entry].undoes : entry) - 1;
    }
    return entry;
}

const char *run_undo(struct run *run)
{
    int entry = last_undoable(run);
    if (entry < 0) {
        return NULL;
    }
    char *orders = string_copy(run->log[entry].inverse);
    char *rest = NULL;
    for (char *order = strtok_r(orders, "\n", &rest); order != NULL;
         order = strtok_r(NULL, "\n", &rest)) {
        obey_and_log(run, order, entry, &(struct problem){0});
    }
    free(orders);
    return run->log[entry].order;
}

void run_write_settings(struct run *run, struct text *text)
{
    struct scene now = run->scene;
    now.setup = run->world->setup;
    now.timeline_count = 0;
    scene_write(&now, false, text);
}
