#include "run/starting_point.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "run/save.h"
#include "scene/scene_read.h"

bool starting_point_open(struct starting_point *start, struct file_source *files, const char *name,
                         struct report *report)
{
    *start = (struct starting_point){0};
    struct document document;
    int problems = report->count;
    bool parsed = file_source_open(files, builtin_presets, name, &document, report);
    if (parsed && document_is_save(&document)) {
        start->saved = report->count == problems
                           ? save_read(&document, (struct run_options){0}, report)
                           : NULL;
    } else if (parsed) {
        scene_read(&start->scene, files, &document, (const char *const[]){NULL}, report);
    }
    if (start->saved != NULL) {
        scene_copy(&start->scene, &start->saved->scene);
        setup_copy(&start->saved_setup, &start->saved->world->setup);
    }
    document_free(&document);
    return report->count == problems;
}

void starting_point_copy(struct starting_point *copy, const struct starting_point *start)
{
    scene_copy(&copy->scene, &start->scene);
    setup_copy(&copy->saved_setup, &start->saved_setup);
    copy->saved = start->saved != NULL ? run_fork(start->saved) : NULL;
}

void starting_point_free(struct starting_point *start)
{
    scene_free(&start->scene);
    run_free(start->saved);
    setup_free(&start->saved_setup);
}

const struct setup *starting_point_names(const struct starting_point *start)
{
    return start->saved != NULL ? &start->saved_setup : &start->scene.setup;
}

/* The wall is no part of the run, so even the first picture of a save can have the change. */
static bool set_wall(struct starting_point *start, const char *change, struct problem *problem)
{
    struct run *run = start->saved;
    if (!change_apply(&run->world->setup, change, &(struct target){0}, problem)) {
        return false;
    }
    for (int i = 0; i < run->keyframe_count; i++) {
        change_apply(&run->keyframes[i].world->setup, change, &(struct target){0}, problem);
    }
    /* The start may lack a memory that is to be painted. */
    change_apply(&start->scene.setup, change, &(struct target){0}, problem);
    return true;
}

bool starting_point_set(struct starting_point *start, const char *change, struct problem *problem)
{
    if (start->saved == NULL) {
        return change_apply(&start->scene.setup, change, &(struct target){0}, problem);
    }
    struct target target;
    const char *value = NULL;
    if (!change_split(&start->saved_setup, change, &target, &value, problem)) {
        return false;
    }
    if (target.scope == SCOPE_WALL) {
        return set_wall(start, change, problem);
    }
    if (target.scope == SCOPE_DEFINITION &&
        !change_make(&start->saved_setup, &target, value, problem)) {
        return false;
    }
    if (target.row->start_only) {
        return FAIL(problem, "a save is past its start, so world.%s is settled; use a preset",
                    target.row->name);
    }
    return starting_point_set_at(start, start->saved->world->tick, change, problem);
}

bool starting_point_write_rule(struct starting_point *start, const char *typed,
                               struct problem *problem)
{
    const struct setup *setup = starting_point_names(start);
    char *definition = string_print("rule %s", typed);
    struct target target;
    const char *value = NULL;
    bool good =
        (strchr(typed, '=') != NULL ||
         FAIL(problem, "'%.60s' has no formula; write NAME=FORCE, such as rise=up", typed)) &&
        change_split(setup, definition, &target, &value, problem) &&
        starting_point_set(start, definition, problem);
    for (int species = 0; good && species < setup->species_count; species++) {
        char *change = change_to_switch(setup, target.own_rule, species, true);
        good = change == NULL || starting_point_set(start, change, problem);
        free(change);
    }
    free(definition);
    return good;
}

bool starting_point_set_at(struct starting_point *start, int64_t tick, const char *change,
                           struct problem *problem)
{
    if (start->saved != NULL && tick < start->saved->world->tick) {
        return FAIL(problem, "tick %" PRId64 " is past; the save is at tick %" PRId64, tick,
                    start->saved->world->tick);
    }
    if (start->scene.timeline_count >= TIMELINE_LIMIT) {
        return FAIL(problem, "the timeline is too long; keep to %d changes", TIMELINE_LIMIT);
    }
    scene_add_to_timeline(&start->scene, tick, string_copy(change));
    return true;
}

/* A save goes on from its present settings, which keys may have changed. */
bool starting_point_check(struct starting_point *start, struct problem *problem)
{
    const struct run *saved = start->saved;
    return scene_check_timeline(&start->scene,
                                saved != NULL ? &saved->world->setup : &start->scene.setup,
                                saved != NULL ? saved->timeline_done : 0, problem);
}

struct run *starting_point_begin(const struct starting_point *start, struct run_options run_options)
{
    if (start->saved == NULL) {
        return run_begin(&start->scene, run_options);
    }
    struct run *run = run_fork(start->saved);
    scene_free(&run->scene);
    scene_copy(&run->scene, &start->scene);
    run->world->run_options = run_options;
    for (int i = 0; i < run->keyframe_count; i++) {
        run->keyframes[i].world->run_options = run_options;
    }
    return run;
}
