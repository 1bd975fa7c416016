#include "scene/scene.h"

#include <inttypes.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "rules/list.h"

#define DEFAULT_WATCH "state, polarization"

void scene_begin(struct scene *scene, const char *name)
{
    char *stem = file_stem(name);
    *scene = (struct scene){.name = unicode_printable(stem),
                            .file = string_copy(name),
                            .title = string_copy(""),
                            .about = string_copy(""),
                            .watch = string_copy(""),
                            .tune = string_copy(""),
                            .challenge = challenge_make()};
    setup_begin(&scene->setup, rule_list);
    free(stem);
}

void scene_copy(struct scene *copy, const struct scene *scene)
{
    *copy = (struct scene){.name = string_copy(scene->name),
                           .file = string_copy(scene->file),
                           .title = string_copy(scene->title),
                           .about = string_copy(scene->about),
                           .watch = string_copy(scene->watch),
                           .tune = string_copy(scene->tune),
                           .challenge = challenge_copy(&scene->challenge),
                           .timeline = COPY_OF(scene->timeline, scene->timeline_count),
                           .timeline_count = scene->timeline_count};
    setup_copy(&copy->setup, &scene->setup);
    for (int i = 0; i < scene->timeline_count; i++) {
        copy->timeline[i].change = string_copy(scene->timeline[i].change);
    }
}

void scene_free(struct scene *scene)
{
    for (int i = 0; i < scene->timeline_count; i++) {
        free(scene->timeline[i].change);
    }
    free(scene->timeline);
    free(scene->name);
    free(scene->file);
    free(scene->title);
    free(scene->about);
    free(scene->watch);
    free(scene->tune);
    challenge_free(&scene->challenge);
    setup_free(&scene->setup);
    *scene = (struct scene){0};
}

void scene_add_to_timeline(struct scene *scene, int64_t tick, char *change)
{
    scene->timeline = memory_grow(scene->timeline, scene->timeline_count, sizeof *scene->timeline);
    int place = scene->timeline_count++;
    for (; place > 0 && scene->timeline[place - 1].tick > tick; place--) {
        scene->timeline[place] = scene->timeline[place - 1];
    }
    scene->timeline[place].tick = tick;
    scene->timeline[place].change = change;
}

char *timeline_change_apply(struct setup *setup, const char *change, struct problem *problem)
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

static void drop_timeline_entry(struct scene *scene, int place)
{
    free(scene->timeline[place].change);
    scene->timeline_count--;
    memmove(&scene->timeline[place], &scene->timeline[place + 1],
            (size_t)(scene->timeline_count - place) * sizeof *scene->timeline);
}

bool scene_check_timeline(struct scene *scene, const struct setup *start, int first,
                          struct problem *problem)
{
    struct setup then;
    setup_copy(&then, start);
    bool good = true;
    for (int i = first; good && i < scene->timeline_count; i++) {
        char *spelled = timeline_change_apply(&then, scene->timeline[i].change, problem);
        good = spelled != NULL;
        if (good) {
            free(scene->timeline[i].change);
            scene->timeline[i].change = spelled;
        } else {
            problem_set(problem, "at tick %" PRId64 ": %s", scene->timeline[i].tick, problem->text);
            drop_timeline_entry(scene, i);
        }
    }
    setup_free(&then);
    return good;
}

struct lines scene_watched(const struct scene *scene)
{
    struct lines names = {0};
    char *list = string_copy(scene->watch[0] != '\0' ? scene->watch : DEFAULT_WATCH);
    char *rest = NULL;
    for (char *name = strtok_r(list, " ,", &rest); name != NULL;
         name = strtok_r(NULL, " ,", &rest)) {
        lines_add(&names, string_copy(name));
    }
    free(list);
    return names;
}
