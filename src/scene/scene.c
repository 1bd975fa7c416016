#include "scene/scene.h"

#include "base/file.h"
#include "base/memory.h"
#include "rules/list.h"

void scene_begin(struct scene *scene, const char *name)
{
    *scene = (struct scene){.name = file_stem(name),
                            .title = string_copy(""),
                            .about = string_copy(""),
                            .watch = string_copy(""),
                            .tune = string_copy("")};
    setup_begin(&scene->setup, rule_list);
}

void scene_copy(struct scene *copy, const struct scene *scene)
{
    *copy = (struct scene){.name = string_copy(scene->name),
                           .title = string_copy(scene->title),
                           .about = string_copy(scene->about),
                           .watch = string_copy(scene->watch),
                           .tune = string_copy(scene->tune),
                           .cues = COPY_OF(scene->cues, scene->cue_count),
                           .cue_count = scene->cue_count};
    setup_copy(&copy->setup, &scene->setup);
    for (int i = 0; i < scene->cue_count; i++) {
        copy->cues[i].change = string_copy(scene->cues[i].change);
    }
}

void scene_free(struct scene *scene)
{
    for (int i = 0; i < scene->cue_count; i++) {
        free(scene->cues[i].change);
    }
    free(scene->cues);
    free(scene->name);
    free(scene->title);
    free(scene->about);
    free(scene->watch);
    free(scene->tune);
    setup_free(&scene->setup);
    *scene = (struct scene){0};
}

void scene_insert_cue(struct scene *scene, int64_t tick, char *change)
{
    scene->cues = memory_grow(scene->cues, scene->cue_count, sizeof *scene->cues);
    int place = scene->cue_count++;
    for (; place > 0 && scene->cues[place - 1].tick > tick; place--) {
        scene->cues[place] = scene->cues[place - 1];
    }
    scene->cues[place].tick = tick;
    scene->cues[place].change = change;
}

char *cue_apply(struct setup *setup, const char *change, struct problem *problem)
{
    struct target target;
    const char *value = NULL;
    if (change_split(setup, change, &target, &value, problem) && target.row->start_only) {
        problem_set(problem,
                    "world.%s holds only from the start; set it there, in [world] or with --set",
                    target.row->name);
        return NULL;
    }
    return change_apply(setup, change, &target, problem) ? change_spell(setup, &target) : NULL;
}

bool scene_add_cue(struct scene *scene, int64_t tick, const char *change, struct problem *problem)
{
    if (scene->cue_count >= TIMELINE_LIMIT) {
        return FAIL(problem, "the timeline is too long; keep to %d changes", TIMELINE_LIMIT);
    }
    struct setup then;
    setup_copy(&then, &scene->setup);
    for (int i = 0; i < scene->cue_count && scene->cues[i].tick <= tick; i++) {
        free(cue_apply(&then, scene->cues[i].change, problem));
    }
    char *spelled = cue_apply(&then, change, problem);
    if (spelled != NULL) {
        scene_insert_cue(scene, tick, spelled);
    }
    setup_free(&then);
    return spelled != NULL;
}
