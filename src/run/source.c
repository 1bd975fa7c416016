#include "run/source.h"

#include <inttypes.h>

#include "run/save.h"
#include "scene/scene_read.h"

bool source_open(struct source *source, struct file_source *files, const char *name,
                 struct report *report)
{
    *source = (struct source){0};
    struct document document;
    int problems = report->count;
    bool parsed = file_source_open(files, builtin_presets, name, &document, report);
    if (parsed && document_is_save(&document)) {
        source->saved = report->count == problems
                            ? save_read(&document, (struct run_options){0}, report)
                            : NULL;
    } else if (parsed) {
        scene_read(&source->scene, files, &document, (const char *const[]){NULL}, report);
    }
    if (source->saved != NULL) {
        scene_copy(&source->scene, &source->saved->scene);
    }
    document_free(&document);
    return report->count == problems;
}

void source_copy(struct source *copy, const struct source *source)
{
    scene_copy(&copy->scene, &source->scene);
    copy->saved = source->saved != NULL ? run_fork(source->saved) : NULL;
}

void source_free(struct source *source)
{
    scene_free(&source->scene);
    run_free(source->saved);
}

/* The wall is no part of the run, so even the first picture of a save can have the change. */
static bool set_wall(struct source *source, const char *change, struct problem *problem)
{
    struct run *run = source->saved;
    if (!change_apply(&source->scene.setup, change, &(struct target){0}, problem)) {
        return false;
    }
    for (int i = 0; i < run->keyframe_count; i++) {
        change_apply(&run->keyframes[i].world->setup, change, &(struct target){0}, problem);
    }
    return change_apply(&run->world->setup, change, &(struct target){0}, problem);
}

bool source_set(struct source *source, const char *change, struct problem *problem)
{
    if (source->saved == NULL) {
        return change_apply(&source->scene.setup, change, &(struct target){0}, problem);
    }
    struct target target;
    const char *value = NULL;
    if (!change_split(&source->scene.setup, change, &target, &value, problem)) {
        return false;
    }
    if (target.scope == SCOPE_WALL) {
        return set_wall(source, change, problem);
    }
    if (target.row->start_only) {
        return FAIL(problem, "a save is past its start, so world.%s is settled; use a preset",
                    target.row->name);
    }
    return source_set_at(source, source->saved->world->tick, change, problem);
}

bool source_set_at(struct source *source, int64_t tick, const char *change, struct problem *problem)
{
    if (source->saved != NULL && tick < source->saved->world->tick) {
        return FAIL(problem, "tick %" PRId64 " is past; the save is at tick %" PRId64, tick,
                    source->saved->world->tick);
    }
    if (source->scene.timeline_count >= TIMELINE_LIMIT) {
        return FAIL(problem, "the timeline is too long; keep to %d changes", TIMELINE_LIMIT);
    }
    scene_add_to_timeline(&source->scene, tick, string_copy(change));
    return true;
}

/* A save goes on from its present settings, which keys may have changed. */
bool source_check(struct source *source, struct problem *problem)
{
    const struct run *saved = source->saved;
    return scene_check_timeline(&source->scene,
                                saved != NULL ? &saved->world->setup : &source->scene.setup,
                                saved != NULL ? saved->timeline_done : 0, problem);
}

struct run *source_start(const struct source *source, struct run_options run_options)
{
    if (source->saved == NULL) {
        return run_begin(&source->scene, run_options);
    }
    struct run *run = run_fork(source->saved);
    scene_free(&run->scene);
    scene_copy(&run->scene, &source->scene);
    run->world->run_options = run_options;
    for (int i = 0; i < run->keyframe_count; i++) {
        run->keyframes[i].world->run_options = run_options;
    }
    return run;
}
