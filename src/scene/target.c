/* Reading and changing what a target names. */
#include "scene/target.h"

#include "base/memory.h"
#include "sim/rule.h"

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

bool target_is_mixed(const struct setup *setup, const struct target *target)
{
    char *first = target_value(setup, target);
    bool mixed = false;
    for (struct target one = *target; !mixed && ++one.owner < setup->species_count;) {
        if (target_reaches(setup, target, one.owner)) {
            char *value = target_value(setup, &one);
            mixed = !string_equal(first, value);
            free(value);
        }
    }
    free(first);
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

/* NULL where the name needs no first word. */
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
