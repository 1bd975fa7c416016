#include "support/worlds.h"

#include <stdlib.h>

#include "run/save.h"
#include "scene/document_parse.h"
#include "scene/scene_read.h"
#include "support/check.h"

static void expect(bool good, const struct problem *problem)
{
    if (!good) {
        fail_msg("%s", problem->text);
    }
}

struct run *start(const char *preset, const char *changes)
{
    const struct builtin *builtin = builtin_find(builtin_presets, preset);
    struct text text = {0};
    text_add(&text, builtin != NULL ? builtin->text : preset);
    struct scene scene;
    struct report report = {0};
    struct problem problem;
    bool good = scene_read_text(&scene, builtin != NULL ? preset : "test", &text, &report);
    report_first(&report, &problem);
    expect(good, &problem);
    char *list = string_copy(changes);
    char *rest = NULL;
    for (char *one = strtok_r(list, ";", &rest); one != NULL; one = strtok_r(NULL, ";", &rest)) {
        expect(change_apply(&scene.setup, one, &(struct target){0}, &problem), &problem);
    }
    struct run *run = run_begin(&scene, (struct run_options){0});
    free(list);
    scene_free(&scene);
    text_free(&text);
    return run;
}

void advance(struct run *run, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        run_step(run);
    }
}

void change(struct run *run, const char *changes)
{
    char *list = string_copy(changes);
    char *rest = NULL;
    for (char *one = strtok_r(list, ";", &rest); one != NULL; one = strtok_r(NULL, ";", &rest)) {
        struct problem problem;
        expect(run_set(run, string_trim(one), &problem), &problem);
    }
    free(list);
}

bool apply_line(struct run *run, const char *line, struct problem *problem)
{
    struct action action;
    return action_read(&run->world->setup, line, &action, problem) &&
           run_apply(run, &action, problem);
}

struct run *reopened(struct run *run)
{
    struct text text = {0};
    struct document document;
    struct report report = {0};
    struct problem problem;
    save_write(run, &text);
    document_parse(&document, "test.save", &text, &report);
    struct run *opened = save_read(&document, run->world->run_options, &report);
    report_first(&report, &problem);
    expect(report.count == 0, &problem);
    document_free(&document);
    text_free(&text);
    return opened;
}

double measure(struct run *run, const char *metric)
{
    struct metric_ref ref;
    struct problem problem;
    expect(metric_ref_find(&run->world->setup, metric, &ref, &problem), &problem);
    return metric_ref_read(&ref, run->world);
}

double mean_over(struct run *run, const char *metric, int ticks)
{
    double total = 0;
    for (int tick = 0; tick < ticks; tick++) {
        run_step(run);
        total += measure(run, metric);
    }
    return total / ticks;
}

vec3s vector_of(struct run *run, uint32_t id, int column)
{
    world_by_id(run->world);
    int slot = world_slot_of(run->world, id);
    assert_true(slot >= 0);
    return herd_vector(&run->world->herd, column, slot);
}
