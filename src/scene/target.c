#include "scene/target.h"

#include <string.h>

#include "base/memory.h"
#include "sim/rule.h"
#include "sim/species_settings.h"
#include "sim/world_settings.h"

const struct setting switch_row = SWITCH("", "off", "whether the rule is on");
const struct setting weight_row =
    NUMBER("weight", "1", -1000, 1000, 0.25, "times", "how much the rule counts");

bool target_reaches(const struct setup *setup, const struct target *target, int species)
{
    if (target->scope < SCOPE_SPECIES ||
        (target->owner != EVERY_SPECIES && target->owner != species)) {
        return false;
    }
    return target->scope == SCOPE_SPECIES || setup->species[species].rules[target->rule].present;
}

static const void *place_in_species(const struct setup *setup, const struct target *target,
                                    int species)
{
    const struct rule_use *use = &setup->species[species].rules[target->rule];
    switch (target->scope) {
    case SCOPE_SWITCH:
        return &use->on;
    case SCOPE_WEIGHT:
        return &use->weight;
    case SCOPE_RULE:
        return &use->settings[target->row - setup->rules[target->rule]->settings];
    default:
        return (const char *)&setup->species[species] + target->row->offset;
    }
}

const void *target_place(const struct setup *setup, const struct target *target)
{
    switch (target->scope) {
    case SCOPE_WORLD:
        return (const char *)&setup->world + target->row->offset;
    case SCOPE_WALL:
        return (const char *)&setup->wall + target->row->offset;
    case SCOPE_ROCK:
        return (const char *)&setup->rocks[target->owner].solid + target->row->offset;
    default:
        break;
    }
    for (int species = 0; species < setup->species_count; species++) {
        if (target_reaches(setup, target, species) || target->owner == species) {
            return place_in_species(setup, target, species);
        }
    }
    return NULL;
}

static void list_names(const struct setup *setup, const struct target *target,
                       const char *names[SPECIES_LIMIT + 1])
{
    _Static_assert(TRAIT_LIMIT <= SPECIES_LIMIT, "one list must hold either kind of name");
    if (target->row->type == SETTING_TRAITS) {
        setup_trait_names(setup, names);
    } else {
        setup_species_names(setup, names);
    }
}

static bool refuse_unreached(const struct setup *setup, const struct target *target,
                             struct problem *problem)
{
    if (setup->species_count == 0) {
        return FAIL(problem, "there is no species to change; add a section such as [species fish]");
    }
    const char *species = setup->species[larger_int(target->owner, 0)].look.name;
    const char *rule = setup->rules[target->rule]->name;
    if (target->owner != EVERY_SPECIES) {
        return FAIL(problem, "%s does not have the rule %s; give it the rule with %s.%s = on",
                    species, rule, species, rule);
    }
    return FAIL(problem, "no species has the rule %s; give it to one, as in %s.%s = on", rule,
                species, rule);
}

bool target_set(struct setup *setup, const struct target *target, const char *value,
                struct problem *problem)
{
    const char *names[SPECIES_LIMIT + 1];
    list_names(setup, target, names);
    bool gives_rule = target->scope == SCOPE_SWITCH && target->owner != EVERY_SPECIES;
    if (target->scope < SCOPE_SPECIES || gives_rule) {
        bool good =
            setting_read(target->row, value, names, (void *)target_place(setup, target), problem);
        if (good && gives_rule) {
            setup->species[target->owner].rules[target->rule].present = true;
        }
        return good;
    }
    bool reached = false;
    for (int species = 0; species < setup->species_count; species++) {
        if (!target_reaches(setup, target, species)) {
            continue;
        }
        if (!setting_read(target->row, value, names,
                          (void *)place_in_species(setup, target, species), problem)) {
            return false;
        }
        reached = true;
    }
    return reached || refuse_unreached(setup, target, problem);
}

char *target_value(const struct setup *setup, const struct target *target)
{
    const void *place = target_place(setup, target);
    if (place == NULL) {
        return string_copy(target->row->initial);
    }
    const char *names[SPECIES_LIMIT + 1];
    list_names(setup, target, names);
    struct text text = {0};
    setting_write(target->row, place, names, &text);
    return text_take(&text);
}

/* Values are compared by their spelling, apart from numbers: every frame compares the weights, and
 * spelling a number is slow. */
static bool has_same_value(const struct setup *setup, const struct target *a,
                           const struct target *b)
{
    const void *first = target_place(setup, a);
    const void *second = target_place(setup, b);
    if (first != NULL && second != NULL && a->row->type == SETTING_NUMBER) {
        return *(const float *)first == *(const float *)second;
    }
    char *first_text = target_value(setup, a);
    char *second_text = target_value(setup, b);
    bool is_same = string_equal(first_text, second_text);
    free(first_text);
    free(second_text);
    return is_same;
}

bool target_is_mixed(const struct setup *setup, const struct target *target)
{
    bool mixed = false;
    for (struct target one = *target; !mixed && ++one.owner < setup->species_count;) {
        mixed = target_reaches(setup, target, one.owner) && !has_same_value(setup, target, &one);
    }
    return mixed;
}

char *target_short_name(const struct setup *setup, const struct target *target)
{
    if (target->scope < SCOPE_SWITCH) {
        return string_copy(target->row->name);
    }
    return string_print("%s%s%s", setup->rules[target->rule]->name,
                        target->scope == SCOPE_SWITCH ? "" : ".", target->row->name);
}

/* The first word of the target's full name, or NULL if it needs none. */
static const char *owner_name(const struct setup *setup, const struct target *target)
{
    if (target->scope < SCOPE_ROCK) {
        return target->scope == SCOPE_WORLD ? "world" : "wall";
    }
    if (target->scope == SCOPE_ROCK) {
        return setup->rocks[target->owner].name;
    }
    if (target->owner != EVERY_SPECIES) {
        return setup->species[target->owner].look.name;
    }
    const char *rule = target->scope > SCOPE_SWITCH ? setup->rules[target->rule]->name : NULL;
    bool taken =
        rule != NULL && (setup_find_species(setup, rule) >= 0 || setup_find_rock(setup, rule) >= 0);
    return taken ? "all" : NULL;
}

char *target_name(const struct setup *setup, const struct target *target)
{
    const char *owner = owner_name(setup, target);
    char *rest = target_short_name(setup, target);
    char *name = owner != NULL ? string_print("%s.%s", owner, rest) : string_copy(rest);
    free(rest);
    return name;
}

const char *target_help(const struct setup *setup, const struct target *target)
{
    bool is_rule = target->scope == SCOPE_SWITCH || target->scope == SCOPE_WEIGHT;
    return is_rule ? setup->rules[target->rule]->help : target->row->help;
}

bool target_covers(const struct target *wide, const struct target *narrow)
{
    return wide->row == narrow->row && (wide->scope < SCOPE_SWITCH || wide->rule == narrow->rule) &&
           (wide->owner == EVERY_SPECIES || wide->owner == narrow->owner);
}

static const struct setting_table *const tables[] = {[SCOPE_WORLD] = &world_table,
                                                     [SCOPE_WALL] = &wall_table,
                                                     [SCOPE_ROCK] = &rock_table,
                                                     [SCOPE_SPECIES] = &species_table};

static void add_one(struct targets *targets, struct target target)
{
    APPEND(targets->items, targets->count, target);
}

static void add_rule(struct targets *targets, const struct setup *setup, int owner, int rule)
{
    add_one(targets, (struct target){SCOPE_SWITCH, &switch_row, owner, rule});
    add_one(targets, (struct target){SCOPE_WEIGHT, &weight_row, owner, rule});
    for (int i = 0; i < rule_setting_count(setup->rules[rule]); i++) {
        add_one(targets,
                (struct target){SCOPE_RULE, &setup->rules[rule]->settings[i], owner, rule});
    }
}

void targets_add(struct targets *targets, const struct setup *setup, enum scope scope, int owner,
                 bool all_rules)
{
    for (int i = 0; i < tables[scope]->count; i++) {
        add_one(targets, (struct target){scope, &tables[scope]->rows[i], owner, 0});
    }
    for (int rule = 0; scope == SCOPE_SPECIES && rule < setup->rule_count; rule++) {
        bool has = all_rules;
        for (int species = 0; species < setup->species_count; species++) {
            has |= target_reaches(setup, &(struct target){SCOPE_SWITCH, &switch_row, owner, rule},
                                  species);
        }
        if (has) {
            add_rule(targets, setup, owner, rule);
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
    struct target found = {SCOPE_SWITCH, &switch_row, target->owner, rule};
    if (dot != NULL && words_match(dot + 1, weight_row.name)) {
        found = (struct target){SCOPE_WEIGHT, &weight_row, target->owner, rule};
    } else if (dot != NULL) {
        found.scope = SCOPE_RULE;
        found.row = row_named(setup->rules[rule]->settings, rule_setting_count(setup->rules[rule]),
                              dot + 1);
    }
    *target = found.row != NULL ? found : *target;
    return found.row != NULL;
}

static bool match_inside(const struct setup *setup, const char *name, struct target *target)
{
    target->rule = 0;
    target->row = row_named(tables[target->scope]->rows, tables[target->scope]->count, name);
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

bool target_find(const struct setup *setup, const char *name, struct target *target,
                 struct problem *problem)
{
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
