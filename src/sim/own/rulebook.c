#include "sim/own/rulebook.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/paint.h"
#include "sim/species_settings.h"

struct rulebook *rulebook_share(struct rulebook *rulebook)
{
    if (rulebook != NULL) {
        atomic_fetch_add(&rulebook->users, 1);
    }
    return rulebook;
}

void rulebook_release(struct rulebook *rulebook)
{
    if (rulebook == NULL || atomic_fetch_sub(&rulebook->users, 1) > 1) {
        return;
    }
    for (int i = 0; i < rulebook->own_rule_count; i++) {
        own_rule_free(&rulebook->own_rules[i]);
    }
    for (int i = 0; i < rulebook->metric_count; i++) {
        own_metric_free(&rulebook->metrics[i]);
    }
    free(rulebook->own_rules);
    free(rulebook->metrics);
    free(rulebook);
}

const struct own_rule *setup_own_rule(const struct setup *setup, int rule)
{
    const struct rulebook *rulebook = setup->rulebook;
    return rulebook != NULL && rule >= rulebook->first_own
               ? &rulebook->own_rules[rule - rulebook->first_own]
               : NULL;
}

const struct definition *setup_definition_at(const struct setup *setup, int place)
{
    const struct rulebook *rulebook = setup->rulebook;
    if (rulebook == NULL || place >= rulebook->own_rule_count + rulebook->metric_count) {
        return NULL;
    }
    return place < rulebook->own_rule_count
               ? &rulebook->own_rules[place].definition
               : &rulebook->metrics[place - rulebook->own_rule_count].definition;
}

static bool defines(const struct definition *definition, enum definition_kind kind,
                    const char *name)
{
    return definition->kind == kind && words_match(definition->name, name);
}

/* The place after the last, if there is none. */
static int place_of(const struct setup *setup, enum definition_kind kind, const char *name)
{
    int place = 0;
    while (setup_definition_at(setup, place) != NULL &&
           !defines(setup_definition_at(setup, place), kind, name)) {
        place++;
    }
    return place;
}

const struct definition *setup_find_definition(const struct setup *setup, enum definition_kind kind,
                                               const char *name)
{
    return setup_definition_at(setup, place_of(setup, kind, name));
}

const char *setup_rule_text(const struct setup *setup, const char *name)
{
    const struct definition *definition = setup_find_definition(setup, DEFINITION_RULE, name);
    return definition != NULL ? definition->text : "";
}

const struct problem *definition_mistake(const struct setup *setup,
                                         const struct definition *definition)
{
    const struct rulebook *rulebook = setup->rulebook;
    int place = place_of(setup, definition->kind, definition->name);
    return place < rulebook->own_rule_count
               ? rulebook->own_rules[place].mistake
               : rulebook->metrics[place - rulebook->own_rule_count].mistake;
}

static bool is_species_setting(const char *name)
{
    bool is_setting = false;
    for (int i = 0; i < species_table.count; i++) {
        is_setting |= words_match(species_table.rows[i].name, name);
    }
    return is_setting;
}

/* What the name is already, if the two could not be told apart; or NULL. */
static const char *other_use_of(const struct setup *setup, enum definition_kind kind,
                                const char *name)
{
    static const char *const reserved[] = {"world", "wall",  "all",  "any",   "none",
                                           "trait", "agent", "like", "sight", "marker",
                                           "not",   "and",   "or",   "where", NULL};
    if (setup_find_species(setup, name) >= 0 || setup_find_rock(setup, name) >= 0) {
        return "a species or a rock";
    }
    if (words_find(reserved, name) >= 0 ||
        (kind == DEFINITION_RULE && subject_of_name(name) != SUBJECT_SELF)) {
        return "something else in shoal";
    }
    if (kind == DEFINITION_METRIC) {
        return metric_ref_exists(setup, name) ? "a built-in metric" : NULL;
    }
    if (setup_find_rule(setup, name) >= 0) {
        return "a built-in rule";
    }
    return is_species_setting(name) ? "a setting" : NULL;
}

bool setup_can_define(const struct setup *setup, enum definition_kind kind, const char *name,
                      int pending, struct problem *problem)
{
    if (setup_find_definition(setup, kind, name) != NULL) {
        return true;
    }
    if (!own_name_check(name, "-", problem)) {
        return false;
    }
    const char *use = other_use_of(setup, kind, name);
    if (use != NULL) {
        return FAIL(problem, "'%s' is the name of %s; choose another, such as my_%s", name, use,
                    name);
    }
    int count = pending;
    for (int place = 0; setup_definition_at(setup, place) != NULL; place++) {
        count += setup_definition_at(setup, place)->kind == kind;
    }
    return count < OWN_LIMIT ||
           FAIL(problem, "a scene can have %d %ss of its own; change one of those instead",
                OWN_LIMIT, definition_kinds[kind]);
}

/* Gives the rulebook a copy of the definition. */
static void enter(struct rulebook *rulebook, const struct definition *definition)
{
    bool is_rule = definition->kind == DEFINITION_RULE;
    int *count = is_rule ? &rulebook->own_rule_count : &rulebook->metric_count;
    for (int i = 0;; i++) {
        struct definition *place =
            is_rule ? &rulebook->own_rules[i].definition : &rulebook->metrics[i].definition;
        if (i == *count) {
            *place = *definition;
            place->text = NULL;
            (*count)++;
        }
        if (defines(place, definition->kind, definition->name)) {
            string_replace(&place->text, definition->text);
            return;
        }
    }
}

/* A rulebook with the setup's definitions and these, which are not read yet. */
static struct rulebook *gather(const struct setup *setup, const struct definition *definitions,
                               int count)
{
    const struct rulebook *old = setup->rulebook;
    struct rulebook *rulebook = NEW(struct rulebook, 1);
    atomic_init(&rulebook->users, 1);
    rulebook->first_own = old != NULL ? old->first_own : setup->rule_count;
    rulebook->own_rules = NEW(struct own_rule, (old != NULL ? old->own_rule_count : 0) + count);
    rulebook->metrics = NEW(struct own_metric, (old != NULL ? old->metric_count : 0) + count);
    for (int place = 0; setup_definition_at(setup, place) != NULL; place++) {
        enter(rulebook, setup_definition_at(setup, place));
    }
    for (int i = 0; i < count; i++) {
        enter(rulebook, &definitions[i]);
    }

    return rulebook;
}

void rule_use_carry(struct rule_use *use, const struct rule *old, const struct rule *rule,
                    enum new_default new_default)
{
    struct rule_use before = *use;
    for (int row = 0; row < rule_setting_count(rule); row++) {
        setting_reset(&rule->settings[row], &use->settings[row]);
        int old_row = rule_find_setting(old, rule->settings[row].name);
        if (old_row < 0) {
            continue;
        }
        float old_default = 0;
        setting_reset(&old->settings[old_row], &old_default);
        bool is_tuned = before.settings[old_row].number != old_default;
        if (use->settings[row].number == old_default ||
            (is_tuned && new_default == DEFAULT_REPLACES_DEFAULT)) {
            use->settings[row] = before.settings[old_row];
        }
    }
}

static bool paint_exists(const struct setup *setup, const char *name)
{
    return paint_find(setup, name, &(struct paint){0}, &(struct problem){0});
}

void setup_define(struct setup *setup, const struct definition *definitions, int count,
                  enum new_default new_default)
{
    struct setup old = *setup;
    bool had_paint = paint_exists(setup, setup->wall.paint);
    struct rulebook *rulebook = gather(setup, definitions, count);
    setup->rulebook = rulebook;
    setup->rule_count = rulebook->first_own;
    for (int i = 0; i < rulebook->own_rule_count; i++) {
        struct own_rule *own = &rulebook->own_rules[i];
        own->rule.name = own->definition.name;
        setup->rules[setup->rule_count++] = &own->rule;
    }
    for (int i = 0; i < rulebook->own_rule_count; i++) {
        own_rule_declare(&rulebook->own_rules[i], setup, rulebook->first_own + i);
    }
    for (int i = 0; i < rulebook->own_rule_count; i++) {
        own_rule_read(&rulebook->own_rules[i], setup, rulebook->first_own + i);
    }
    for (int i = 0; i < rulebook->metric_count; i++) {
        own_metric_read(&rulebook->metrics[i], setup, i);
    }
    for (int species = 0; species < setup->species_count; species++) {
        for (int rule = rulebook->first_own; rule < setup->rule_count; rule++) {
            struct rule_use *use = &setup->species[species].rules[rule];
            if (rule < old.rule_count) {
                rule_use_carry(use, old.rules[rule], setup->rules[rule], new_default);
            } else {
                *use = rule_use_unused(setup->rules[rule]);
            }
        }
    }
    if (had_paint && !paint_exists(setup, setup->wall.paint)) {
        snprintf(setup->wall.paint, sizeof setup->wall.paint, "%s", paint_names[PAINT_SPECIES]);
    }
    rulebook_release(old.rulebook);
}

bool setup_define_rule(struct setup *setup, const char *name, char *text, struct problem *problem)
{
    if (!definition_check_length(text, problem) ||
        !setup_can_define(setup, DEFINITION_RULE, name, 0, problem)) {
        return false;
    }
    struct definition definition = {DEFINITION_RULE, .text = text};
    snprintf(definition.name, sizeof definition.name, "%s", name);
    setup_define(setup, &definition, 1, DEFAULT_REPLACES_ALL);
    return true;
}

bool setup_check_rule(const struct setup *setup, const char *name, struct problem *problem)
{
    const struct problem *mistake = setup_own_rule(setup, setup_find_rule(setup, name))->mistake;
    if (mistake != NULL) {
        *problem = *mistake;
        return false;
    }
    return setup_check(setup, problem);
}
