#include "play/lineup.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/set.h"
#include "scene/change.h"
#include "sim/own/definition_text.h"
#include "sim/own/rulebook.h"

struct lineup {
    struct scene *scene;
    const struct scene *arena;
    const struct arena_entry *order[SPECIES_LIMIT];
    int count;
    int entrant;
    int first; /* the species of the first entry */
    bool has_formulas;
};

int lineup_room(const struct scene *arena)
{
    const struct rulebook *rulebook = arena->setup.rulebook;
    return smaller_int(SPECIES_LIMIT - arena->setup.species_count,
                       OWN_LIMIT - (rulebook != NULL ? rulebook->own_rule_count : 0));
}

static bool is_drawn_before(const char *name, const char *other, int64_t seed)
{
    uint64_t lot = hash_mix(hash_mix(0, (uint64_t)seed), hash_text(name));
    uint64_t other_lot = hash_mix(hash_mix(0, (uint64_t)seed), hash_text(other));
    return lot != other_lot ? lot < other_lot : strcmp(name, other) < 0;
}

static void draw_order(struct lineup *lineup, const struct arena_entry *entries, int64_t seed)
{
    for (int i = 0; i < lineup->count; i++) {
        int place = i;
        for (; place > 0 && is_drawn_before(entries[i].name, lineup->order[place - 1]->name, seed);
             place--) {
            lineup->order[place] = lineup->order[place - 1];
        }
        lineup->order[place] = &entries[i];
    }
}

/* STEM_1, STEM_2 and so on, passing over any name that the arena has. */
static void name_in_lineup(const struct lineup *lineup, const char *stem, int place,
                           char name[OWN_NAME_ROOM])
{
    const struct setup *setup = &lineup->arena->setup;
    for (int number = 1; place >= 0; number++) {
        snprintf(name, OWN_NAME_ROOM, "%s_%d", stem, number);
        place -= setup_find_species(setup, name) < 0 && setup_find_rule(setup, name) < 0 &&
                 setup_find_rock(setup, name) < 0;
    }
}

/* A ball gives the size of a group, and the lot gives its place. Other shapes are shared. */
static struct shape start_by_lot(const struct lineup *lineup, struct shape start, int place)
{
    const struct world_settings *world = &lineup->scene->setup.world;
    struct dice dice = dice_make(world->seed, 0, (uint32_t)place, "start place");
    for (int axis = 0; start.kind == SHAPE_BALL && axis < AXES; axis++) {
        float margin = smaller(start.radius, world->size.raw[axis] / 2);
        start.at.raw[axis] = dice_between(&dice, margin, world->size.raw[axis] - margin);
    }
    return start;
}

static void add_species(const struct lineup *lineup, int place)
{
    struct setup *setup = &lineup->scene->setup;
    const struct arena_entry *entry = lineup->order[place];
    char name[OWN_NAME_ROOM];
    struct species species;
    species_copy(&species, &entry->setup.species[lineup->entrant]);
    name_in_lineup(lineup, "entry", place, name);
    string_replace(&species.look.name, name);
    string_replace(&species.look.label, entry->name);
    species.start = start_by_lot(lineup, species.start, place);
    /* Animals that are placed by hand would start on top of each other. */
    species.count += species.agent_count;
    species.agent_count = 0;
    if (lineup->has_formulas) {
        int rule = setup_find_rule(setup, ENTRY_RULE);
        species.rules[rule] = rule_use_unused(setup->rules[rule]);
    }
    APPEND(setup->species, setup->species_count, species);
}

static char *species_in_words(const struct setup *setup, uint64_t set)
{
    struct text names = {0};
    for (int species = 0; species < setup->species_count; species++) {
        if (in_set(set, species)) {
            text_join(&names, " ", setup->species[species].look.name);
        }
    }
    return text_take(&names);
}

/* A set that has the entrant gets these species too. */
static uint64_t widened(const struct lineup *lineup, uint64_t set, uint64_t entries)
{
    return in_set(set, lineup->entrant) ? set | entries : set;
}

static uint64_t all_entries(const struct lineup *lineup)
{
    return (set_of(lineup->count) - 1) << lineup->first;
}

/* The rule's text, with `entries` among those that it sees if the entrant is. */
static char *text_seeing(const struct lineup *lineup, const struct own_rule *own, uint64_t entries)
{
    if (own->sees == UINT64_MAX || !in_set(own->sees, lineup->entrant)) {
        return string_copy(own->definition.text);
    }
    char *names = species_in_words(&lineup->scene->setup, own->sees | entries);
    char *line = string_print("sees = %s\n", names);
    char *text = definition_amend(own->definition.text, line);
    free(line);
    free(names);
    return text;
}

/* NULL if the entry has no formula. */
static const struct own_rule *formula_of(const struct lineup *lineup, int place)
{
    const struct setup *setup = &lineup->order[place]->setup;
    bool has_formula = lineup->has_formulas && *setup_rule_text(setup, ENTRY_RULE) != '\0';
    return has_formula ? setup_own_rule(setup, setup_find_rule(setup, ENTRY_RULE)) : NULL;
}

/* All at once, since each change to a rulebook reads every rule in it again. */
static void define_rules(const struct lineup *lineup)
{
    const struct setup *arena = &lineup->arena->setup;
    struct definition definitions[OWN_LIMIT];
    int count = 0;
    for (int rule = 0; rule < arena->rule_count; rule++) {
        const struct own_rule *own = setup_own_rule(arena, rule);
        if (own != NULL) {
            definitions[count] = own->definition;
            definitions[count++].text = text_seeing(lineup, own, all_entries(lineup));
        }
    }
    for (int place = 0; place < lineup->count; place++) {
        if (formula_of(lineup, place) != NULL) {
            definitions[count] = (struct definition){
                DEFINITION_RULE, .text = text_seeing(lineup, formula_of(lineup, place),
                                                     set_of(lineup->first + place))};
            name_in_lineup(lineup, ENTRY_RULE, place, definitions[count++].name);
        }
    }
    if (count > 0) {
        setup_define(&lineup->scene->setup, definitions, count, DEFAULT_REPLACES_DEFAULT);
    }
    for (int i = 0; i < count; i++) {
        free(definitions[i].text);
    }
}

static void give_formula(const struct lineup *lineup, int place)
{
    struct setup *setup = &lineup->scene->setup;
    const struct setup *entry = &lineup->order[place]->setup;
    char name[OWN_NAME_ROOM];
    name_in_lineup(lineup, ENTRY_RULE, place, name);
    setup->species[lineup->first + place].rules[setup_find_rule(setup, name)] =
        entry->species[lineup->entrant].rules[setup_find_rule(entry, ENTRY_RULE)];
}

/* Whoever hunts the entrant hunts every entry. */
static void widen_settings(const struct lineup *lineup)
{
    struct setup *setup = &lineup->scene->setup;
    for (int rule = 0; rule < setup->rule_count; rule++) {
        for (int row = 0; row < rule_setting_count(setup->rules[rule]); row++) {
            for (int species = 0; setup->rules[rule]->settings[row].type == SETTING_SPECIES &&
                                  species < setup->species_count;
                 species++) {
                uint64_t *set = &setup->species[species].rules[rule].settings[row].species;
                *set = widened(lineup, *set, all_entries(lineup));
            }
        }
    }
}

/* What the timeline does to the entrant, it does to each entry instead. */
static void add_timed_change(const struct lineup *lineup, const struct timeline_entry *timed)
{
    const struct setup *setup = &lineup->scene->setup;
    const char *names[SPECIES_LIMIT + 1];
    struct target target;
    const char *typed = NULL;
    uint64_t set = 0;
    if (!change_split(&lineup->arena->setup, timed->change, &target, &typed,
                      &(struct problem){0})) {
        scene_add_to_timeline(lineup->scene, timed->tick, string_copy(timed->change));
        return;
    }
    setup_species_names(setup, names);
    bool names_species = target.row->type == SETTING_SPECIES &&
                         setting_read(target.row, typed, names, &set, &(struct problem){0}) &&
                         set != 0;
    char *value = names_species ? species_in_words(setup, widened(lineup, set, all_entries(lineup)))
                                : string_copy(typed);
    bool is_of_entrant = target.scope >= SCOPE_SPECIES && target.owner == lineup->entrant;
    for (int place = 0; place < (is_of_entrant ? lineup->count : 1); place++) {
        target.owner = is_of_entrant ? lineup->first + place : target.owner;
        char *name = target_name(setup, &target);
        scene_add_to_timeline(lineup->scene, timed->tick, string_print("%s=%s", name, value));
        free(name);
    }
    free(value);
}

/* Wild animals give way to entries, so that the hunters have as much prey with one entry as with
 * thirty. */
static void make_room(const struct lineup *lineup)
{
    struct setup *setup = &lineup->scene->setup;
    struct species *entrant = &setup->species[lineup->entrant];
    int wild = setup_find_species(setup, lineup->arena->challenge.wild);
    int added = -entrant->count - entrant->agent_count;
    for (int place = 0; place < lineup->count; place++) {
        added += setup->species[lineup->first + place].count;
    }
    if (wild >= 0) {
        setup->species[wild].count = larger_int(setup->species[wild].count - added, 0);
    }
    entrant->count = 0;
    entrant->agent_count = 0;
}

void lineup_make(struct scene *scene, const struct scene *arena, const struct arena_entry *entries,
                 int count, int64_t seed, int *species)
{
    struct lineup lineup = {scene,
                            arena,
                            .count = count,
                            .entrant = challenge_entrant(&arena->challenge, &arena->setup),
                            .first = arena->setup.species_count,
                            .has_formulas = challenge_written_rule(&arena->challenge, 0) != NULL};
    draw_order(&lineup, entries, seed);
    for (int place = 0; place < count; place++) {
        species[lineup.order[place] - entries] = lineup.first + place;
    }
    struct scene plain = *arena;
    plain.timeline_count = 0;
    plain.challenge = challenge_make();
    scene_copy(scene, &plain);
    challenge_free(&plain.challenge);
    scene->setup.world.seed = seed;
    for (int place = 0; place < count; place++) {
        add_species(&lineup, place);
    }
    define_rules(&lineup);
    for (int place = 0; place < count; place++) {
        if (formula_of(&lineup, place) != NULL) {
            give_formula(&lineup, place);
        }
    }
    widen_settings(&lineup);
    for (int i = 0; i < arena->timeline_count; i++) {
        add_timed_change(&lineup, &arena->timeline[i]);
    }
    make_room(&lineup);
}
