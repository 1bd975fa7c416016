/* Listing targets, and finding one by its name. */
#include "scene/target.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "sim/own/rulebook.h"
#include "sim/rule.h"
#include "sim/species_settings.h"
#include "sim/world_settings.h"

static const struct setting_table *const tables[] = {[SCOPE_WORLD] = &world_table,
                                                     [SCOPE_WALL] = &wall_table,
                                                     [SCOPE_ROCK] = &rock_table,
                                                     [SCOPE_SPECIES] = &species_table};

static void add_one(struct targets *targets, struct target target)
{
    APPEND(targets->items, targets->count, target);
}

void targets_add_rule(struct targets *targets, const struct setup *setup, int owner, int rule)
{
    add_one(targets, target_of_rule(setup, SCOPE_SWITCH, owner, rule));
    add_one(targets, target_of_rule(setup, SCOPE_WEIGHT, owner, rule));
    for (int row = 0; row < rule_setting_count(setup->rules[rule]); row++) {
        add_one(targets, target_of_rule_setting(setup, owner, rule, row));
    }
}

/* Version 1.0.0 lacked these settings, so a user's rule in C may have such a name, and keeps it. */
static bool gives_way_to_rule(const struct setup *setup, enum scope scope, const char *name)
{
    static const char *const newer[] = {"label", "hold_formulas", NULL};
    return scope == SCOPE_SPECIES && words_find(newer, name) >= 0 &&
           setup_find_rule(setup, name) >= 0;
}

void targets_add(struct targets *targets, const struct setup *setup, enum scope scope, int owner,
                 bool all_rules)
{
    for (int i = 0; i < tables[scope]->count; i++) {
        if (!gives_way_to_rule(setup, scope, tables[scope]->rows[i].name)) {
            add_one(targets, (struct target){scope, &tables[scope]->rows[i], .owner = owner});
        }
    }
    for (int rule = 0; scope == SCOPE_SPECIES && rule < setup->rule_count; rule++) {
        uint64_t species = setup_species_with(setup, rule);
        if (all_rules || (owner == EVERY_SPECIES ? species != 0 : in_set(species, owner))) {
            targets_add_rule(targets, setup, owner, rule);
        }
    }
}

static void add_every_owner(struct targets *targets, const struct setup *setup, bool all_rules)
{
    targets_add(targets, setup, SCOPE_WORLD, 0, false);
    targets_add(targets, setup, SCOPE_WALL, 0, false);
    for (int species = 0; species < setup->species_count; species++) {
        targets_add(targets, setup, SCOPE_SPECIES, species, all_rules);
    }
    for (int rock = 0; rock < setup->rock_count; rock++) {
        targets_add(targets, setup, SCOPE_ROCK, rock, false);
    }
}

struct targets targets_of_setup(const struct setup *setup)
{
    struct targets targets = {0};
    add_every_owner(&targets, setup, false);
    return targets;
}

struct targets targets_named(const struct setup *setup)
{
    struct targets targets = {0};
    targets_add(&targets, setup, SCOPE_SPECIES, EVERY_SPECIES, true);
    add_every_owner(&targets, setup, true);
    return targets;
}

static const struct setting *row_named(const struct setting *rows, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (words_match(rows[i].name, name)) {
            return &rows[i];
        }
    }
    return NULL;
}

static bool match_rule(const struct setup *setup, const char *name, struct target *target)
{
    const char *dot = strchr(name, '.');
    char *first = string_copy_part(name, strcspn(name, "."));
    int rule = setup_find_rule(setup, first);
    free(first);
    if (rule < 0) {
        return false;
    }
    int row = dot != NULL ? rule_find_setting(setup->rules[rule], dot + 1) : -1;
    if (dot == NULL || words_match(dot + 1, weight_row.name)) {
        *target =
            target_of_rule(setup, dot == NULL ? SCOPE_SWITCH : SCOPE_WEIGHT, target->owner, rule);
        return true;
    }
    if (row >= 0) {
        *target = target_of_rule_setting(setup, target->owner, rule, row);
    }
    return row >= 0;
}

static bool match_inside(const struct setup *setup, const char *name, struct target *target)
{
    *target = (struct target){target->scope, .owner = target->owner};
    if (!gives_way_to_rule(setup, target->scope, name)) {
        target->row = row_named(tables[target->scope]->rows, tables[target->scope]->count, name);
    }
    return target->row != NULL ||
           (target->scope == SCOPE_SPECIES && match_rule(setup, name, target));
}

static void offer_names(struct guess *guess, const struct setup *setup, enum scope scope,
                        bool whole)
{
    struct targets targets = {0};
    targets_add(&targets, setup, scope, EVERY_SPECIES, true);
    for (int i = 0; i < targets.count; i++) {
        char *name = whole ? target_name(setup, &targets.items[i])
                           : target_short_name(setup, &targets.items[i]);
        guess_offer(guess, name);
        free(name);
    }
    free(targets.items);
}

bool target_find_inside(const struct setup *setup, const char *name, struct target *target,
                        struct problem *problem)
{
    if (match_inside(setup, name, target)) {
        return true;
    }
    for (enum scope scope = SCOPE_WORLD; scope <= SCOPE_SPECIES; scope++) {
        static const char *const scope_names[] = {"the world", "the wall", "a rock", "a species"};
        if (match_inside(setup, name, &(struct target){.scope = scope})) {
            return FAIL(problem, "'%.60s' is not a setting of %s; it belongs to %s", name,
                        scope_names[target->scope], scope_names[scope]);
        }
    }
    struct guess guess = {.typed = name};
    offer_names(&guess, setup, target->scope, false);
    problem_set_unlisted(problem, "setting", &guess, "settings");
    return false;
}

static bool match_owner(const struct setup *setup, const char *word, struct target *target)
{
    *target = (struct target){SCOPE_SPECIES, .owner = setup_find_species(setup, word)};
    if (words_match(word, "world") || words_match(word, "wall")) {
        *target = (struct target){.scope = words_match(word, "world") ? SCOPE_WORLD : SCOPE_WALL};
    } else if (setup_find_rock(setup, word) >= 0) {
        *target = (struct target){SCOPE_ROCK, .owner = setup_find_rock(setup, word)};
    }
    return target->owner >= 0 || words_match(word, "all");
}

static bool refuse_name(const struct setup *setup, const char *name, const char *first,
                        struct problem *problem)
{
    const char *dot = strchr(name, '.');
    if (dot != NULL && match_inside(setup, dot + 1, &(struct target){.scope = SCOPE_SPECIES})) {
        const char *names[SPECIES_LIMIT + 2] = {"all"};
        setup_species_names(setup, names + 1);
        problem_set_not_listed(problem, "species", first, names);
        return false;
    }
    struct guess guess = {.typed = name};
    offer_names(&guess, setup, SCOPE_SPECIES, true);
    offer_names(&guess, setup, SCOPE_WORLD, true);
    offer_names(&guess, setup, SCOPE_WALL, true);
    for (enum scope scope = SCOPE_WORLD; scope <= SCOPE_WALL; scope++) {
        if (match_inside(setup, name, &(struct target){.scope = scope})) {
            snprintf(guess.best, sizeof guess.best, "%s.%s",
                     scope == SCOPE_WORLD ? "world" : "wall", name);
        }
    }
    problem_set_unlisted(problem, "setting", &guess, "settings");
    return false;
}

/* NULL unless the name is `rule NAME`. */
static const char *defined_name(const char *name)
{
    size_t length = strlen("rule");
    size_t spaces = strncasecmp(name, "rule", length) == 0 ? strspn(name + length, " \t") : 0;
    return spaces > 0 ? name + length + spaces : NULL;
}

static bool find_definition(const struct setup *setup, const char *name, struct target *target,
                            struct problem *problem)
{
    static const struct setting row =
        SETTING(SETTING_PROSE, "rule", EMPTY_DEFINITION, "the lines of a rule");
    *target = (struct target){SCOPE_DEFINITION, &row, .owner = EVERY_SPECIES};
    snprintf(target->own_rule, sizeof target->own_rule, "%s", name);
    return setup_can_define(setup, DEFINITION_RULE, name, 0, problem);
}

static bool match_whole(const struct setup *setup, const char *name, struct target *target)
{
    const char *dot = strchr(name, '.');
    char *first = string_copy_part(name, strcspn(name, "."));
    bool has_owner = dot != NULL && match_owner(setup, first, target);
    free(first);
    if (!has_owner) {
        *target = (struct target){SCOPE_SPECIES, .owner = EVERY_SPECIES};
    }
    return match_inside(setup, has_owner ? dot + 1 : name, target);
}

bool target_exists(const struct setup *setup, const char *name)
{
    return match_whole(setup, name, &(struct target){0});
}

bool target_try(const struct setup *setup, const char *name, struct target *target)
{
    return defined_name(name) != NULL
               ? find_definition(setup, defined_name(name), target, &(struct problem){0})
               : match_whole(setup, name, target);
}

bool target_find(const struct setup *setup, const char *name, struct target *target,
                 struct problem *problem)
{
    if (defined_name(name) != NULL) {
        return find_definition(setup, defined_name(name), target, problem);
    }
    const char *dot = strchr(name, '.');
    char *first = string_copy_part(name, strcspn(name, "."));
    bool found = false;
    if (dot != NULL && match_owner(setup, first, target)) {
        found = target_find_inside(setup, dot + 1, target, problem);
        if (!found && match_rule(setup, name, &(struct target){0})) {
            problem_set(problem,
                        "%s is the name of a species or a rock here; for the rule, write all.%s",
                        first, name);
        }
    } else {
        *target = (struct target){SCOPE_SPECIES, .owner = EVERY_SPECIES};
        found = match_inside(setup, name, target) || refuse_name(setup, name, first, problem);
    }
    free(first);
    return found;
}
