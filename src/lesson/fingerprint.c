#include "lesson/fingerprint.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "sim/own/rulebook.h"

/* Takes ownership of the line. */
static uint64_t mix_line(uint64_t hash, char *line)
{
    hash = hash_mix(hash, hash_text(line));
    free(line);
    return hash;
}

/* A switch always counts, since it is what gives a species the rule. */
static uint64_t mix_settings(uint64_t hash, const struct setup *setup, enum scope scope, int owner)
{
    struct targets targets = {0};
    targets_add(&targets, setup, scope, owner, false);
    for (const struct target *target = targets.items; target < targets.items + targets.count;
         target++) {
        char *name = target_short_name(setup, target);
        char *value = target_value(setup, target);
        bool is_default = target->scope != SCOPE_SWITCH &&
                          string_equal(value, target_row(setup, target)->initial);
        if (!is_default && !target_is_only_for_show(target)) {
            hash = mix_line(hash, string_print("%s = %s", name, value));
        }
        free(value);
        free(name);
    }
    free(targets.items);
    return hash;
}

static uint64_t mix_agent(uint64_t hash, const struct agent *agent)
{
    struct text line = {0};
    text_add(&line, "agent =");
    for (int i = 0; i < 2 * AXES; i++) {
        vec3s part = i < AXES ? agent->position : agent->velocity;
        text_print(&line, " %s", number_exact_float(part.raw[i % AXES]).text);
    }
    return mix_line(hash, text_take(&line));
}

static uint64_t mix_species(uint64_t hash, const struct setup *setup, int place)
{
    const struct species *species = &setup->species[place];
    hash = mix_line(hash, string_print("[species %s]", species->look.name));
    hash = mix_settings(hash, setup, SCOPE_SPECIES, place);
    for (int i = 0; i < species->agent_count; i++) {
        hash = mix_agent(hash, &species->agents[i]);
    }
    return hash;
}

static uint64_t mix_definition(uint64_t hash, const struct definition *definition)
{
    struct definition_lines lines = definition_split(definition->text);
    hash = mix_line(hash,
                    string_print("[%s %s]", definition_kinds[definition->kind], definition->name));
    for (int i = 0; i < lines.count; i++) {
        if (!words_match(lines.items[i].key, "about")) {
            hash =
                mix_line(hash, string_print("%s = %s", lines.items[i].key, lines.items[i].value));
        }
    }
    definition_lines_free(&lines);
    return hash;
}

/* A timeline's change to the looks of one named species is hashed, because stored hand-ins have it
 * in their fingerprints. */
static uint64_t mix_timeline_entry(uint64_t hash, const struct setup *setup,
                                   const struct timeline_entry *entry)
{
    struct target target;
    const char *value = NULL;
    hash = mix_line(hash, string_print("[at %" PRId64 "]", entry->tick));
    if (change_split(setup, entry->change, &target, &value, &(struct problem){0}) &&
        target.owner == EVERY_SPECIES && target_is_only_for_show(&target)) {
        return hash;
    }
    int length = (int)strcspn(entry->change, "=");
    return mix_line(hash,
                    string_print("%.*s = %s", length, entry->change, entry->change + length + 1));
}

uint64_t fingerprint_scene(uint64_t hash, const struct scene *scene)
{
    const struct setup *setup = &scene->setup;
    hash = hash_mix(hash, hash_text("[preset]"));
    hash = hash_mix(hash, hash_text("[world]"));
    hash = mix_settings(hash, setup, SCOPE_WORLD, 0);
    hash = hash_mix(hash, hash_text("[wall]"));
    for (int place = 0; setup_definition_at(setup, place) != NULL; place++) {
        hash = mix_definition(hash, setup_definition_at(setup, place));
    }
    for (int species = 0; species < setup->species_count; species++) {
        hash = mix_species(hash, setup, species);
    }
    for (int rock = 0; rock < setup->rock_count; rock++) {
        hash = mix_line(hash, string_print("[rock %s]", setup->rocks[rock].name));
        hash = mix_settings(hash, setup, SCOPE_ROCK, rock);
    }
    for (int i = 0; i < scene->timeline_count; i++) {
        hash = mix_timeline_entry(hash, setup, &scene->timeline[i]);
    }
    return hash;
}

uint64_t fingerprint_challenge(uint64_t hash, const struct challenge *challenge)
{
    const char *const texts[] = {challenge->entrant, challenge->wild, challenge->drive,
                                 challenge->budget, challenge->score};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        hash =
            texts[i][0] != '\0' ? hash_mix(hash_mix(hash, (uint64_t)i), hash_text(texts[i])) : hash;
    }
    for (int i = 0; i < challenge->range_count; i++) {
        const struct control_range *range = &challenge->ranges[i];
        hash = mix_line(
            hash, string_print("range.%s = %.17g %.17g", range->key, range->low, range->high));
    }
    if (challenge->score[0] != '\0') {
        hash = mix_line(hash, string_print("%d ticks, %d seeds, formulas %.9g %d", challenge->lasts,
                                           challenge->seeds, (double)challenge->formula_radius,
                                           challenge->formula_cost));
    }
    return hash;
}

/* These add nothing for a step that has none of them. */
static uint64_t mix_optional_keys(uint64_t hash, const struct step *step)
{
    const struct assignment *assignment = &step->assignment;
    if (step->paired[0] != '\0') {
        hash = mix_line(hash, string_print("paired = %s", step->paired));
    }
    if (step->until[0] != '\0') {
        hash = mix_line(hash, string_print("until = %s", step->until));
    }
    if (assignment->key[0] != '\0') {
        hash = mix_line(hash, string_print("assign = %s %.17g %.17g", assignment->key,
                                           assignment->from, assignment->to));
    }
    return step_is_experiment(step) ? hash_mix(hash, hash_text("experiment")) : hash;
}

uint64_t fingerprint_step(uint64_t hash, const struct step *step)
{
    const struct lines *controls = &step->challenge.controls;
    const int numbers[] = {step->answer, step->points,        step->restart,
                           step->wait,   step->choices.count, step->write[0] != '\0'};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        hash = hash_mix(hash, (uint64_t)numbers[i]);
    }
    for (int i = 0; i < step->sets.count + controls->count; i++) {
        const char *line =
            i < step->sets.count ? step->sets.items[i] : controls->items[i - step->sets.count];
        hash = hash_mix(hash, hash_text(line));
    }
    hash = hash_mix(hash_mix(hash, hash_text(step->goal)), hash_text(step->record));
    hash = fingerprint_challenge(mix_optional_keys(hash, step), &step->challenge);
    if (step->answer == ANSWER_NUMBER) {
        hash = mix_line(hash, string_print("answer = %.17g %.17g", step->number, step->tolerance));
    }
    if (!isnan(step->challenge.pass)) {
        hash = mix_line(hash, string_print("pass = %.17g", step->challenge.pass));
    }
    for (int i = 0; i < step->experiment.count; i++) {
        hash = hash_mix(hash, hash_text(step->experiment.items[i]));
    }
    return step->scene != NULL ? fingerprint_scene(hash, step->scene) : hash;
}

uint64_t fingerprint_task(const struct step *step)
{
    uint64_t hash = hash_mix(hash_text(step->goal), hash_text(step->record));
    hash = mix_optional_keys(hash_mix(hash, (uint64_t)step->wait), step);
    return fingerprint_challenge(hash, &step->challenge);
}
