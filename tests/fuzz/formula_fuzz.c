/* Any text as the lines of a rule, and of a metric. What is accepted has to run, and to give the
 * same bits in both evaluators. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "run/run.h"
#include "scene/change.h"
#include "scene/scene_read.h"
#include "scene/scene_write.h"
#include "sim/hash.h"
#include "sim/own/definition_text.h"
#include "sim/own/rulebook.h"
#include "sim/step.h"

static const char preset[] =
    "[world]\nsize = 9 9 9\nfood_sites = 2\n[rule old]\nmemory.fear = id\n[rule mine]\n"
    "[species fish]\ncount = 9\nmax_speed = 3\nmine = on\nold = on\n[species pike]\ncount = "
    "2\nchase = off\ntier = large\nmine = on\n";

static uint64_t hash_after_ticks(const struct setup *setup, bool plain)
{
    struct world *world = world_make(setup, (struct run_options){.plain = plain});
    world_step(world);
    world_step(world);
    struct metric_ref ref;
    metric_ref_at(setup, 0, &ref);
    REQUIRE(!isinf(metric_ref_read(&ref, world)));
    uint64_t hash = world_hash(world);
    world_free(world);
    return hash;
}

/* A save writes the scene, so that has to read back and run the same. */
static void try_running(const struct scene *scene)
{
    struct text text = {0};
    struct scene again;
    struct report report = {0};
    scene_write(scene, false, &text);
    REQUIRE(scene_read_text(&again, "again", &text, &report));
    REQUIRE(hash_after_ticks(&scene->setup, true) == hash_after_ticks(&again.setup, false));
    scene_free(&again);
    text_free(&text);
}

static void try_rule(const struct scene *original, const char *typed)
{
    struct scene scene;
    struct problem problem = {0};
    scene_copy(&scene, original);
    char *spelled = definition_spell(typed);
    char *change = string_print("rule mine=%s", spelled);
    if (change_apply(&scene.setup, change, &(struct target){0}, &problem)) {
        try_running(&scene);
    } else {
        REQUIRE(problem.text[0] != '\0');
    }
    free(change);
    free(spelled);
    scene_free(&scene);
}

static void try_metric(const char *typed)
{
    struct text text = {0};
    struct scene scene;
    struct report report = {0};
    text_print(&text, "%s[metric own]\nvalue = %.*s\n", preset, (int)strcspn(typed, "\r\n"), typed);
    if (scene_read_text(&scene, "pond", &text, &report)) {
        try_running(&scene);
    }
    scene_free(&scene);
    report_free(&report);
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static struct scene scene;
    if (scene.name == NULL) {
        struct text text = {0};
        text_add(&text, preset);
        REQUIRE(scene_read_text(&scene, "pond", &text, &(struct report){0}));
        text_free(&text);
    }
    struct text text = fuzz_text(bytes, length);
    try_rule(&scene, text_string(&text));
    try_metric(text_string(&text));
    text_free(&text);
    return 0;
}
