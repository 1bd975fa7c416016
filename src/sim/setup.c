#include "sim/setup.h"

#include "base/memory.h"
#include "sim/own/rulebook.h"
#include "sim/paint.h"
#include "sim/rule.h"
#include "sim/species_settings.h"
#include "sim/terrain/field.h"
#include "sim/terrain/terrain.h"
#include "sim/world_settings.h"

static void reset_all(const struct setting_table *table, void *values)
{
    for (int i = 0; i < table->count; i++) {
        setting_reset(&table->rows[i], (char *)values + table->rows[i].offset);
    }
}

static bool is_named_again(const struct rule *const *rule)
{
    bool is_named = false;
    for (const struct rule *const *later = rule + 1; *later != NULL; later++) {
        is_named |= string_equal((*later)->name, (*rule)->name);
    }
    return is_named;
}

/* A built-in rule, which a later release may have added, gives way to a user's of the same name. */
void setup_begin(struct setup *setup, const struct rule *const *rules)
{
    *setup = (struct setup){0};
    for (; *rules != NULL; rules++) {
        if (!is_named_again(rules)) {
            setup->rules[setup->rule_count++] = *rules;
        }
    }
    reset_all(&world_table, &setup->world);
    reset_all(&wall_table, &setup->wall);
}

static char **text_of(struct species *species, const struct setting *row)
{
    return (char **)(void *)((char *)species + row->offset);
}

void species_copy(struct species *copy, const struct species *species)
{
    *copy = *species;
    copy->look.name = string_copy(species->look.name);
    copy->agents = COPY_OF(species->agents, species->agent_count);
    for (int i = 0; i < species_table.count; i++) {
        if (setting_owns_text(&species_table.rows[i])) {
            char **text = text_of(copy, &species_table.rows[i]);
            *text = string_copy(*text);
        }
    }
}

void species_free(struct species *species)
{
    free(species->look.name);
    free(species->agents);
    for (int i = 0; i < species_table.count; i++) {
        if (setting_owns_text(&species_table.rows[i])) {
            free(*text_of(species, &species_table.rows[i]));
        }
    }
}

void setup_copy(struct setup *copy, const struct setup *setup)
{
    *copy = *setup;
    rulebook_share(setup->rulebook);
    copy->species = COPY_OF(setup->species, setup->species_count);
    for (int i = 0; i < setup->species_count; i++) {
        species_copy(&copy->species[i], &setup->species[i]);
    }
    copy->rocks = COPY_OF(setup->rocks, setup->rock_count);
    for (int i = 0; i < setup->rock_count; i++) {
        copy->rocks[i].name = string_copy(setup->rocks[i].name);
    }
}

void setup_free(struct setup *setup)
{
    for (int i = 0; i < setup->species_count; i++) {
        species_free(&setup->species[i]);
    }
    for (int i = 0; i < setup->rock_count; i++) {
        free(setup->rocks[i].name);
    }
    free(setup->species);
    free(setup->rocks);
    rulebook_release(setup->rulebook);
    *setup = (struct setup){0};
}

struct rule_use rule_use_unused(const struct rule *rule)
{
    struct rule_use use = {.weight = 1};
    for (int i = 0; i < rule_setting_count(rule); i++) {
        setting_reset(&rule->settings[i], &use.settings[i]);
    }
    return use;
}

int setup_add_species(struct setup *setup, const char *name)
{
    static const enum hue hues[] = {HUE_CYAN,   HUE_ORANGE, HUE_GREEN, HUE_PINK,
                                    HUE_YELLOW, HUE_PURPLE, HUE_RED,   HUE_BLUE};
    struct species species = {.look.name = string_copy(name)};
    reset_all(&species_table, &species);
    species.look.color = (int)hues[setup->species_count % COUNT_OF(hues)];
    for (int rule = 0; rule < setup->rule_count; rule++) {
        species.rules[rule] = rule_use_unused(setup->rules[rule]);
    }
    APPEND(setup->species, setup->species_count, species);
    return setup->species_count - 1;
}

int setup_add_rock(struct setup *setup, const char *name)
{
    struct rock rock = {.name = string_copy(name)};
    reset_all(&rock_table, &rock.solid);
    APPEND(setup->rocks, setup->rock_count, rock);
    return setup->rock_count - 1;
}

int setup_find_species(const struct setup *setup, const char *name)
{
    const char *names[SPECIES_LIMIT + 1];
    setup_species_names(setup, names);
    return words_find(names, name);
}

int setup_find_rock(const struct setup *setup, const char *name)
{
    for (int i = 0; i < setup->rock_count; i++) {
        if (words_match(setup->rocks[i].name, name)) {
            return i;
        }
    }
    return -1;
}

int setup_find_rule(const struct setup *setup, const char *name)
{
    for (int i = 0; i < setup->rule_count; i++) {
        if (words_match(setup->rules[i]->name, name)) {
            return i;
        }
    }
    return -1;
}

uint64_t setup_species_with(const struct setup *setup, int rule)
{
    uint64_t species = 0;
    for (int i = 0; rule >= 0 && rule < setup->rule_count && i < setup->species_count; i++) {
        species |= setup->species[i].rules[rule].present ? set_of(i) : 0;
    }
    return species;
}

void setup_species_names(const struct setup *setup, const char *names[SPECIES_LIMIT + 1])
{
    for (int i = 0; i < setup->species_count; i++) {
        names[i] = setup->species[i].look.name;
    }
    names[setup->species_count] = NULL;
}

const char *setup_trait_name(const struct setup *setup, int trait)
{
    static const char *const of_body[] = {
        [TRAIT_MAX_SPEED] = "max_speed", [TRAIT_SIGHT] = "sight", [TRAIT_MARKER] = "marker"};
    if (trait < TRAIT_RULE) {
        return of_body[trait];
    }
    return trait - TRAIT_RULE < setup->rule_count ? setup->rules[trait - TRAIT_RULE]->name : "";
}

void setup_trait_names(const struct setup *setup, const char *names[TRAIT_LIMIT + 1])
{
    int count = smaller_int(TRAIT_RULE + setup->rule_count, TRAIT_LIMIT);
    for (int trait = 0; trait < count; trait++) {
        names[trait] = setup_trait_name(setup, trait);
    }
    names[count] = NULL;
}

static bool fail_at(struct setup_error *error, const char *owner, const char *key)
{
    error->owner = owner;
    error->key = key;
    return false;
}

static bool definitions_fit(const struct setup *setup, struct setup_error *error)
{
    for (int place = 0; setup_definition_at(setup, place) != NULL; place++) {
        const struct definition *definition = setup_definition_at(setup, place);
        const struct problem *mistake = definition_mistake(setup, definition);
        if (mistake != NULL) {
            problem_set(&error->problem, "the %s %s would not work: %s",
                        definition_kinds[definition->kind], definition->name, mistake->text);
            return fail_at(error, definition->name, "");
        }
    }
    return true;
}

bool setup_fits(const struct setup *setup, struct setup_error *error)
{
    if (!definitions_fit(setup, error)) {
        return false;
    }
    long animals = 0;
    for (int i = 0; i < setup->species_count; i++) {
        animals += setup->species[i].count + setup->species[i].agent_count;
        if (animals > ANIMAL_LIMIT) {
            problem_set(&error->problem, "the counts add up to more than %d animals; lower a count",
                        ANIMAL_LIMIT);
            return fail_at(error, setup->species[i].look.name, "count");
        }
    }
    for (int i = 0; i < setup->rock_count; i++) {
        if (setup->rocks[i].solid.shape.kind == SHAPE_ANYWHERE) {
            problem_set(&error->problem,
                        "the rock %s has no shape; give it one, such as ball 48 4 16 8",
                        setup->rocks[i].name);
            return fail_at(error, setup->rocks[i].name, "shape");
        }
    }
    double cells = field_cells_needed(setup->world.size, setup->world.terrain.field_cell);
    if (terrain_is_wanted(setup) && cells > FIELD_CELL_LIMIT) {
        problem_set(&error->problem,
                    "the terrain's field would have %.0f cells; raise world.field_cell "
                    "to keep within %d",
                    cells, FIELD_CELL_LIMIT);
        return fail_at(error, "world", "field_cell");
    }
    return paint_find(setup, setup->wall.paint, &(struct paint){0}, &error->problem) ||
           fail_at(error, "wall", "paint");
}

bool setup_check(const struct setup *setup, struct problem *problem)
{
    struct setup_error error;
    return setup_fits(setup, &error) || FAIL(problem, "%s", error.problem.text);
}
