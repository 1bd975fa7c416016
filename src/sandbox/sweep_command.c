#include "sandbox/sweep_command.h"

#include <inttypes.h>

#include "base/file.h"
#include "lesson/fingerprint.h"
#include "scene/change.h"
#include "scene/scene_read.h"
#include "scene/scene_write.h"

/* A preset, and the changes that make it the wanted world. */
struct recipe {
    const char *preset; /* NULL if there is none */
    struct lines changes;
};

static bool has_same_names(const struct setup *a, const struct setup *b)
{
    bool same = a->species_count == b->species_count && a->rock_count == b->rock_count;
    for (int i = 0; same && i < a->species_count; i++) {
        same = string_equal(a->species[i].look.name, b->species[i].look.name);
    }
    for (int i = 0; same && i < a->rock_count; i++) {
        same = string_equal(a->rocks[i].name, b->rocks[i].name);
    }
    return same;
}

/* Takes this preset for the recipe if it comes to the same world, and with fewer changes. */
static void consider(struct recipe *recipe, const char *preset, struct file_source *files,
                     const struct scene *wanted)
{
    struct scene scene;
    struct report report = {0};
    struct lines changes = {0};
    bool fits =
        scene_load(&scene, files, preset, &report) && has_same_names(&scene.setup, &wanted->setup);
    if (fits) {
        /* The seed has a flag of its own. */
        scene.setup.world.seed = wanted->setup.world.seed;
        changes = changes_that_count(&scene.setup, &wanted->setup);
        fits = changes_apply(&scene.setup, &changes, &(struct problem){0}) &&
               fingerprint_scene(0, &scene) == fingerprint_scene(0, wanted);
    }
    if (fits && (recipe->preset == NULL || changes.count < recipe->changes.count)) {
        lines_free(&recipe->changes);
        *recipe = (struct recipe){preset, lines_copy(&changes)};
    }
    lines_free(&changes);
    scene_free(&scene);
    report_free(&report);
}

static struct recipe find_recipe(const struct scene *wanted, struct file_source *files)
{
    struct recipe recipe = {0};
    /* A pipe cannot be read a second time, and a save starts from its own tick. */
    if (!name_is_file(wanted->file) ||
        !(files->closed || file_is_stream(wanted->file) || file_starts_as_save(wanted->file))) {
        consider(&recipe, wanted->file, files, wanted);
    }
    bool is_own_preset = recipe.preset != NULL;
    for (const struct builtin *preset = builtin_presets; !is_own_preset && preset->name != NULL;
         preset++) {
        consider(&recipe, preset->name, files, wanted);
    }
    return recipe;
}

static void add_part(struct lines *parts, const char *start, const char *value)
{
    struct text part = {0};
    text_print(&part, "%s ", start);
    words_write_for_shell(&part, value);
    lines_add(parts, text_take(&part));
}

static void add_design(struct lines *parts, const struct design *design, int64_t seed)
{
    for (int place = VARIED_SETTINGS - 1; place >= 0; place--) {
        const struct varied_setting *varied = &design->varied[place];
        char *variation = string_print("%s=%s", varied->key, varied->values);
        if (varied->key[0] != '\0') {
            add_part(parts, "--vary", variation);
        }
        free(variation);
    }
    lines_add(parts, string_print("--seed %" PRId64, seed));
    lines_add(parts, string_print("--seeds %d", design->repeats));
    lines_add(parts, string_print("--ticks %d", design->ticks));
    if (design->averages) {
        lines_add(parts, string_print("--average %d", design_average(design)));
    }
    add_part(parts, "--metrics", design->measure);
}

struct sweep_command sweep_command_for(const struct experiment *experiment,
                                       struct file_source *files)
{
    const struct scene *scene = &experiment->sweep.source.scene;
    struct sweep_command command = {0};
    struct recipe recipe = find_recipe(scene, files);
    if (recipe.preset == NULL) {
        struct text preset = {0};
        char *name = file_safe_name(scene->name);
        scene_write(scene, false, &preset);
        command.preset = text_take(&preset);
        command.preset_file = string_print("./%s-world.ini", name);
        free(name);
    }
    add_part(&command.parts, "shoal sweep",
             recipe.preset != NULL ? recipe.preset : command.preset_file);
    for (int i = 0; i < recipe.changes.count; i++) {
        add_part(&command.parts, "--set", recipe.changes.items[i]);
    }
    add_design(&command.parts, &experiment->design, scene->setup.world.seed);
    lines_free(&recipe.changes);
    command.line = lines_join(&command.parts, " ");
    return command;
}

void sweep_command_free(struct sweep_command *command)
{
    free(command->line);
    lines_free(&command->parts);
    free(command->preset_file);
    free(command->preset);
    *command = (struct sweep_command){0};
}
