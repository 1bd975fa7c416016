#include "scene/scene_write.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "sim/own/rulebook.h"

/* A default value need not be written, with two exceptions: naming a rule's switch is what gives a
 * species the rule, and the default color depends on the order of the species. */
static bool can_be_left_out(const struct setup *setup, const struct target *target,
                            const char *value)
{
    return target->scope != SCOPE_SWITCH && !string_equal(target->row->name, "color") &&
           string_equal(value, target_row(setup, target)->initial);
}

static void write_settings(const struct setup *setup, enum scope scope, int owner, bool everything,
                           struct text *text)
{
    struct targets targets = {0};
    targets_add(&targets, setup, scope, owner, false);
    for (int i = 0; i < targets.count; i++) {
        const struct target *target = &targets.items[i];
        char *name = target_short_name(setup, target);
        char *value = target_value(setup, target);
        bool wanted = everything || !can_be_left_out(setup, target, value);
        if (wanted && target->row->type == SETTING_PROSE) {
            document_write_prose(text, name, *(char *const *)target_place(setup, target));
        } else if (wanted) {
            text_print(text, "%s = %s\n", name, value);
        }
        free(name);
        free(value);
    }
    free(targets.items);
}

static void write_agents(const struct species *species, struct text *text)
{
    for (int i = 0; i < species->agent_count; i++) {
        text_add(text, "agent =");
        for (int k = 0; k < 2 * AXES; k++) {
            vec3s part = k < AXES ? species->agents[i].position : species->agents[i].velocity;
            text_print(text, " %s", number_exact_float(part.raw[k % AXES]).text);
        }
        text_add(text, "\n");
    }
}

static void write_timeline(const struct scene *scene, struct text *text)
{
    for (int i = 0; i < scene->timeline_count; i++) {
        /* Each change gets its own header, because one tick may change the same setting twice and a
         * section may not repeat a key. */
        const char *change = scene->timeline[i].change;
        int length = (int)strcspn(change, "=");
        text_print(text, "\n[at %" PRId64 "]\n%.*s = %s\n", scene->timeline[i].tick, length, change,
                   change + length + 1);
    }
}

void scene_write(const struct scene *scene, bool everything, struct text *text)
{
    const struct setup *setup = &scene->setup;
    const char *const notes[][2] = {{"title", scene->title},
                                    {"about", scene->about},
                                    {"watch", scene->watch},
                                    {"tune", scene->tune}};
    text_add(text, "[preset]\n");
    for (int i = 0; i < COUNT_OF(notes); i++) {
        if (notes[i][1][0] != '\0') {
            document_write_prose(text, notes[i][0], notes[i][1]);
        }
    }
    text_add(text, "\n[world]\n");
    write_settings(setup, SCOPE_WORLD, 0, everything, text);
    text_add(text, "\n[wall]\n");
    write_settings(setup, SCOPE_WALL, 0, everything, text);
    for (int place = 0; setup_definition_at(setup, place) != NULL; place++) {
        const struct definition *definition = setup_definition_at(setup, place);
        text_print(text, "\n[%s %s]\n%s", definition_kinds[definition->kind], definition->name,
                   definition->text);
    }
    for (int species = 0; species < setup->species_count; species++) {
        text_print(text, "\n[species %s]\n", setup->species[species].look.name);
        write_settings(setup, SCOPE_SPECIES, species, everything, text);
        write_agents(&setup->species[species], text);
    }
    for (int rock = 0; rock < setup->rock_count; rock++) {
        text_print(text, "\n[rock %s]\n", setup->rocks[rock].name);
        write_settings(setup, SCOPE_ROCK, rock, everything, text);
    }
    if (scene->challenge.is_set) {
        text_add(text, "\n[arena]\n");
        challenge_write(&scene->challenge, text);
    }
    write_timeline(scene, text);
}
