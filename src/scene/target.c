#include "scene/target.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "sim/own/definition_text.h"
#include "sim/own/rulebook.h"
#include "sim/rule.h"
#include "sim/species_settings.h"
#include "sim/world_settings.h"

const struct setting switch_row = SWITCH("", "off", "whether the rule is on");
const struct setting weight_row =
    NUMBER("weight", "1", -1000, 1000, 0.25, "times", "how much the rule counts");

struct target target_of_rule(const struct setup *setup, enum scope scope, int owner, int rule)
{
    bool is_own = setup_own_rule(setup, rule) != NULL;
    struct target target = {scope, scope == SCOPE_SWITCH ? &switch_row : &weight_row, owner,
                            .rule = is_own ? 0 : rule};
    snprintf(target.own_rule, sizeof target.own_rule, "%s", is_own ? setup->rules[rule]->name : "");
    return target;
}

struct target target_of_rule_setting(const struct setup *setup, int owner, int rule, int row)
{
    struct target target = target_of_rule(setup, SCOPE_RULE, owner, rule);
    target.row = &setup->rules[rule]->settings[row];
    if (setup_own_rule(setup, rule) != NULL) {
        snprintf(target.own_setting, sizeof target.own_setting, "%s", target.row->name);
        target.row = row == OWN_RADIUS ? &own_radius_row : &own_number_row;
    }
    return target;
}

static const char *row_name(const struct target *target)
{
    return target->own_setting[0] != '\0' ? target->own_setting : target->row->name;
}

static const char *rule_name(const struct setup *setup, const struct target *target)
{
    return target->own_rule[0] != '\0' ? target->own_rule : setup->rules[target->rule]->name;
}

int target_rule(const struct setup *setup, const struct target *target)
{
    if (target->own_rule[0] == '\0') {
        return target->rule;
    }
    int rule = setup_find_rule(setup, target->own_rule);
    bool lacks_setting = rule >= 0 && target->scope == SCOPE_RULE &&
                         rule_find_setting(setup->rules[rule], target->own_setting) < 0;
    return lacks_setting ? -1 : rule;
}

const struct setting *target_row(const struct setup *setup, const struct target *target)
{
    if (target->own_setting[0] == '\0' || target_rule(setup, target) < 0) {
        return target->row;
    }
    const struct rule *rule = setup->rules[target_rule(setup, target)];
    return &rule->settings[rule_find_setting(rule, target->own_setting)];
}

bool target_reaches(const struct setup *setup, const struct target *target, int species)
{
    if (target->scope < SCOPE_SPECIES || target->scope == SCOPE_DEFINITION ||
        (target->owner != EVERY_SPECIES && target->owner != species)) {
        return false;
    }
    int rule = target_rule(setup, target);
    return target->scope == SCOPE_SPECIES ||
           (rule >= 0 && setup->species[species].rules[rule].present);
}

static const void *place_in_species(const struct setup *setup, const struct target *target,
                                    int species)
{
    int rule = target_rule(setup, target);
    if (rule < 0) {
        return NULL;
    }
    const struct rule_use *use = &setup->species[species].rules[rule];
    switch (target->scope) {
    case SCOPE_SWITCH:
        return &use->on;
    case SCOPE_WEIGHT:
        return &use->weight;
    case SCOPE_RULE:
        return &use->settings[target_row(setup, target) - setup->rules[rule]->settings];
    default:
        return (const char *)&setup->species[species] + target->row->offset;
    }
}

static bool set_definition(struct setup *setup, const struct target *target, const char *value,
                           struct problem *problem)
{
    char *text = definition_unspell(value, setup_rule_text(setup, target->own_rule));
    bool good = setup_define_rule(setup, target->own_rule, text, problem);
    free(text);
    return good;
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
    const char *rule = rule_name(setup, target);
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
    if (target->scope == SCOPE_DEFINITION) {
        return set_definition(setup, target, value, problem);
    }
    if (target_rule(setup, target) < 0) {
        return FAIL(problem, "this world does not have that now; write it with :rule %s",
                    target->own_rule);
    }
    const char *names[SPECIES_LIMIT + 1];
    list_names(setup, target, names);
    bool gives_rule = target->scope == SCOPE_SWITCH && target->owner != EVERY_SPECIES;
    if (target->scope < SCOPE_SPECIES || gives_rule) {
        bool good =
            setting_read(target->row, value, names, (void *)target_place(setup, target), problem);
        if (good && gives_rule) {
            setup->species[target->owner].rules[target_rule(setup, target)].present = true;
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
    if (target->scope == SCOPE_DEFINITION) {
        return definition_spell(setup_rule_text(setup, target->own_rule));
    }
    const void *place = target_place(setup, target);
    if (place == NULL) {
        return string_copy(target_row(setup, target)->initial);
    }
    const char *names[SPECIES_LIMIT + 1];
    list_names(setup, target, names);
    struct text text = {0};
    setting_write(target->row, place, names, &text);
    return text_take(&text);
}

/* Values are compared by their spelling, apart from numbers and switches: every frame
 * compares those, and spelling is slow. */
static bool has_same_value(const struct setup *setup, const struct target *a,
                           const struct target *b)
{
    const void *first = target_place(setup, a);
    const void *second = target_place(setup, b);
    if (first != NULL && second != NULL && a->row->type == SETTING_NUMBER) {
        return *(const float *)first == *(const float *)second;
    }
    if (first != NULL && second != NULL && a->row->type == SETTING_SWITCH) {
        return *(const bool *)first == *(const bool *)second;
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
    if (target->scope == SCOPE_DEFINITION) {
        return string_print("rule %s", target->own_rule);
    }
    return string_print("%s%s%s", rule_name(setup, target),
                        target->scope == SCOPE_SWITCH ? "" : ".", row_name(target));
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
    bool has_dot = target->scope == SCOPE_WEIGHT || target->scope == SCOPE_RULE;
    const char *rule = has_dot ? rule_name(setup, target) : NULL;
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
    int rule = target_rule(setup, target);
    return is_rule && rule >= 0 ? setup->rules[rule]->help : target_row(setup, target)->help;
}

bool target_is_same_setting(const struct target *a, const struct target *b)
{
    return a->row == b->row && (a->scope < SCOPE_SWITCH || a->rule == b->rule) &&
           words_match(a->own_rule, b->own_rule) && words_match(a->own_setting, b->own_setting);
}

bool target_covers(const struct target *wide, const struct target *narrow)
{
    return target_is_same_setting(wide, narrow) &&
           (wide->owner == EVERY_SPECIES || wide->owner == narrow->owner);
}

bool target_is_only_for_show(const struct target *target)
{
    size_t look = offsetof(struct species, look);
    size_t offset = target->row->offset;
    if (target->scope == SCOPE_ROCK) {
        return offset == offsetof(struct solid, color);
    }
    return target->scope == SCOPE_SPECIES && offset >= look && offset < look + sizeof(struct look);
}

bool target_is_label(const struct target *target)
{
    return target->scope == SCOPE_SPECIES &&
           target->row->offset == offsetof(struct species, look.label);
}
