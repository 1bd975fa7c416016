#include "scene/change.h"

#include <string.h>

#include "base/memory.h"
#include "sim/own/definition_text.h"
#include "sim/own/rulebook.h"

bool change_split(const struct setup *setup, const char *change, struct target *target,
                  const char **value, struct problem *problem)
{
    size_t length = strcspn(change, "=:");
    if (change[length] == '\0') {
        return FAIL(problem, "'%.60s' has no value; write KEY=VALUE, such as cohesion=off", change);
    }
    char *typed = string_copy_part(change, length);
    char *key = words_bare(typed);
    bool found = target_find(setup, key, target, problem);
    free(key);
    free(typed);
    *value = change + length + 1 + strspn(change + length + 1, " \t");
    return found;
}

/* A trial on a copy, so that a change which is refused leaves no trace. The copy shares its text
 * and its agents, which can be many; text has no part in whether the settings fit together. */
static bool would_fit(const struct setup *setup, const struct target *target, const char *value,
                      struct problem *problem)
{
    if (setting_owns_text(target->row) && target->scope != SCOPE_DEFINITION) {
        return true;
    }
    struct setup trial = *setup;
    trial.species = COPY_OF(setup->species, setup->species_count);
    trial.rocks = COPY_OF(setup->rocks, setup->rock_count);
    rulebook_share(trial.rulebook);
    bool fits =
        target_set(&trial, target, value, problem) &&
        (target->scope == SCOPE_DEFINITION ? setup_check_rule(&trial, target->own_rule, problem)
                                           : setup_check(&trial, problem));
    rulebook_release(trial.rulebook);
    free(trial.species);
    free(trial.rocks);
    return fits;
}

bool change_make(struct setup *setup, const struct target *target, const char *value,
                 struct problem *problem)
{
    if (would_fit(setup, target, value, problem) && target_set(setup, target, value, problem)) {
        return true;
    }
    char *name = target_name(setup, target);
    problem_prefix(problem, name);
    free(name);
    return false;
}

bool change_apply(struct setup *setup, const char *change, struct target *target,
                  struct problem *problem)
{
    const char *value = NULL;
    return change_split(setup, change, target, &value, problem) &&
           change_make(setup, target, value, problem);
}

char *change_spell(const struct setup *setup, const struct target *target)
{
    char *name = target_name(setup, target);
    char *value = target_value(setup, target);
    char *change = string_print("%s=%s", name, value);
    free(name);
    free(value);
    return change;
}

uint64_t change_species_for_rule(const struct setup *setup, const char *rule)
{
    uint64_t species = setup_species_with(setup, setup_find_rule(setup, rule));
    return species != 0 ? species : UINT64_MAX;
}

char *change_to_switch(const struct setup *setup, const char *rule, int species, bool on)
{
    const struct species *kind = &setup->species[species];
    const struct rule_use *use = &kind->rules[setup_find_rule(setup, rule)];
    return (use->present && use->on) != on
               ? string_print("%s.%s=%s", kind->look.name, rule, on ? "on" : "off")
               : NULL;
}

/* Writes the rules whose text differs from the start's, and gives the start those texts too. */
static void add_new_rules(const struct setup *now, struct setup *start, struct lines *changes)
{
    for (int rule = 0; rule < now->rule_count; rule++) {
        const struct own_rule *own = setup_own_rule(now, rule);
        if (own == NULL) {
            continue;
        }
        const struct definition *old =
            setup_find_definition(start, DEFINITION_RULE, own->rule.name);
        if (old == NULL || !string_equal(old->text, own->definition.text)) {
            char *spelled = definition_spell(own->definition.text);
            lines_add(changes, string_print("rule %s=%s", own->rule.name, spelled));
            setup_define(start, &own->definition, 1, DEFAULT_REPLACES_ALL);
            free(spelled);
        }
    }
}

struct lines changes_between(const struct setup *earlier, const struct setup *now)
{
    struct lines changes = {0};
    struct setup start;
    setup_copy(&start, earlier);
    struct targets targets = targets_of_setup(now);
    add_new_rules(now, &start, &changes);
    for (int i = 0; i < targets.count; i++) {
        const struct target *target = &targets.items[i];
        char *change = change_spell(now, target);
        char *before = change_spell(&start, target);
        bool is_new =
            target->scope > SCOPE_SPECIES && !target_reaches(&start, target, target->owner);
        if (is_new || !string_equal(change, before)) {
            lines_add(&changes, string_copy(change));
        }
        free(before);
        free(change);
    }
    free(targets.items);
    setup_free(&start);
    return changes;
}

struct lines changes_that_count(const struct setup *earlier, const struct setup *now)
{
    struct lines all = changes_between(earlier, now);
    struct lines changes = {0};
    for (int i = 0; i < all.count; i++) {
        struct target target;
        const char *value = NULL;
        if (!change_split(now, all.items[i], &target, &value, &(struct problem){0}) ||
            (target.scope != SCOPE_WALL && !target_is_only_for_show(&target))) {
            lines_add(&changes, string_copy(all.items[i]));
        }
    }
    lines_free(&all);
    return changes;
}

bool changes_apply(struct setup *setup, struct lines *changes, struct problem *problem)
{
    for (int done = 0; done < changes->count; done++) {
        int next = done;
        while (next < changes->count &&
               !change_apply(setup, changes->items[next], &(struct target){0}, problem)) {
            next++;
        }
        if (next == changes->count) {
            return false;
        }
        char *made = changes->items[next];
        memmove(&changes->items[done + 1], &changes->items[done],
                (size_t)(next - done) * sizeof made);
        changes->items[done] = made;
    }
    return true;
}
