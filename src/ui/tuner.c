#include "ui/tuner.h"

#include <string.h>

#include "base/memory.h"
#include "lesson/locks.h"
#include "play/limits.h"
#include "sim/own/rulebook.h"

void tuner_free(struct tuner *tuner)
{
    free(tuner->targets.items);
    tuner->targets = (struct targets){0};
}

const struct target *tuner_chosen(const struct tuner *tuner)
{
    return tuner->targets.count > 0 ? &tuner->targets.items[tuner->cursor] : NULL;
}

static bool is_listed(const struct targets *targets, const struct target *target)
{
    for (int i = 0; i < targets->count; i++) {
        if (target_covers(&targets->items[i], target) && targets->items[i].owner == target->owner) {
            return true;
        }
    }
    return false;
}

static void add_once(struct targets *targets, struct target target)
{
    if (!is_listed(targets, &target)) {
        APPEND(targets->items, targets->count, target);
    }
}

static void add_in_scopes(struct tuner *tuner, const struct targets *all, enum scope first,
                          enum scope last)
{
    for (int i = 0; i < all->count; i++) {
        if (all->items[i].scope >= first && all->items[i].scope <= last) {
            add_once(&tuner->targets, all->items[i]);
        }
    }
}

static void add_written_rule(struct tuner *tuner, const struct setup *setup, int rule)
{
    struct targets all = {0};
    if (setup_species_with(setup, rule) != 0) {
        targets_add_rule(&all, setup, tuner->species, rule);
    }
    add_in_scopes(tuner, &all, SCOPE_WEIGHT, SCOPE_RULE);
    free(all.items);
}

static void add_named(struct tuner *tuner, const struct setup *setup, const char *name)
{
    struct target target;
    if (!target_try(setup, name, &target)) {
        return;
    }
    if (target.scope == SCOPE_DEFINITION) {
        add_written_rule(tuner, setup, target_rule(setup, &target));
        return;
    }
    bool is_shared = target.scope >= SCOPE_SPECIES && target.owner == EVERY_SPECIES;
    target.owner = is_shared ? tuner->species : target.owner;
    add_once(&tuner->targets, target);
}

static void add_favorites(struct tuner *tuner, const struct setup *setup, const char *list)
{
    char *names = string_copy(list);
    char *rest = NULL;
    for (char *name = strtok_r(names, " ,", &rest); name != NULL;
         name = strtok_r(NULL, " ,", &rest)) {
        add_named(tuner, setup, name);
    }
    free(names);
}

bool tuner_is_unwritten(const struct challenge *challenge, const struct setup *setup,
                        const char *rule)
{
    return challenge->entrant[0] != '\0' && words_match(rule, ENTRY_RULE) &&
           *setup_rule_text(setup, rule) == '\0';
}

static void add_controls(struct tuner *tuner, const struct challenge *challenge,
                         const struct setup *setup)
{
    static const char *const looks[] = {"label", "sprite", "color"};
    for (int i = 0; i < challenge->controls.count; i++) {
        const char *name = challenge->controls.items[i];
        if (!string_starts_with(name, CONTROL_RULE) ||
            !tuner_is_unwritten(challenge, setup, name + strlen(CONTROL_RULE))) {
            add_named(tuner, setup, name);
        }
    }
    for (int i = 0; challenge->entrant[0] != '\0' && i < COUNT_OF(looks); i++) {
        struct target target;
        challenge_find(challenge, setup, looks[i], &target, &(struct problem){0});
        add_once(&tuner->targets, target);
    }
}

/* The rules come first. The switches come last, where they serve to give a species a new rule. */
static void add_everything(struct tuner *tuner, const struct setup *setup)
{
    struct targets all = {0};
    if (setup->species_count > 0) {
        targets_add(&all, setup, SCOPE_SPECIES, tuner->species, false);
    }
    add_in_scopes(tuner, &all, SCOPE_WEIGHT, SCOPE_RULE);
    add_in_scopes(tuner, &all, SCOPE_SPECIES, SCOPE_SPECIES);
    targets_add(&tuner->targets, setup, SCOPE_WORLD, 0, false);
    targets_add(&tuner->targets, setup, SCOPE_WALL, 0, false);
    for (int rock = 0; rock < setup->rock_count; rock++) {
        targets_add(&tuner->targets, setup, SCOPE_ROCK, rock, false);
    }
    int owner = setup->species_count == 1 ? 0 : tuner->species;
    for (int rule = 0; owner != EVERY_SPECIES && rule < setup->rule_count; rule++) {
        add_once(&tuner->targets, target_of_rule(setup, SCOPE_SWITCH, owner, rule));
    }
    free(all.items);
}

void tuner_point_at(struct tuner *tuner, const struct target *target)
{
    for (int i = 0; i < tuner->targets.count; i++) {
        const struct target *listed = &tuner->targets.items[i];
        bool same_owner = listed->scope != SCOPE_ROCK || listed->owner == target->owner;
        if (target_is_same_setting(listed, target) && same_owner) {
            tuner->cursor = i;
            return;
        }
    }
}

void tuner_refresh(struct tuner *tuner, const struct sandbox *sandbox)
{
    struct targets before = tuner->targets;
    int cursor = tuner->cursor;
    tuner->targets = (struct targets){0};
    tuner->cursor = 0;
    if (sandbox_locks(sandbox).challenge != NULL) {
        add_controls(tuner, sandbox_challenge(sandbox), sandbox_setup(sandbox));
    } else if (sandbox->kind != SANDBOX_EMPTY) {
        add_favorites(tuner, sandbox_setup(sandbox), sandbox_scene(sandbox)->tune);
        add_everything(tuner, sandbox_setup(sandbox));
    }
    if (cursor < before.count) {
        tuner_point_at(tuner, &before.items[cursor]);
        const struct target *same_place =
            cursor < tuner->targets.count ? &tuner->targets.items[cursor] : NULL;
        tuner->cursor = same_place != NULL && target_covers(same_place, &before.items[cursor])
                            ? cursor
                            : tuner->cursor;
    }
    free(before.items);
}

/* In a game, only the switches that can be used are counted, so that theirs are the first keys. A
 * lesson keeps the numbers that its preset has. */
static bool has_number(const struct tuner *tuner, const struct sandbox *sandbox,
                       struct target target)
{
    return sandbox->kind == SANDBOX_LESSON || tuner_is_unlocked(tuner, sandbox, &target);
}

int tuner_switches(const struct tuner *tuner, const struct sandbox *sandbox,
                   struct target switches[RULE_LIMIT])
{
    const struct setup *setup = sandbox_setup(sandbox);
    int count = 0;
    for (int rule = 0; rule < setup->rule_count; rule++) {
        switches[count] = target_of_rule(setup, SCOPE_SWITCH, tuner->species, rule);
        count +=
            setup_species_with(setup, rule) != 0 && has_number(tuner, sandbox, switches[count]);
    }
    return count;
}

bool tuner_is_unlocked(const struct tuner *tuner, const struct sandbox *sandbox,
                       struct target *target)
{
    if (locks_leave_open(sandbox_locks(sandbox), target)) {
        return true;
    }
    for (int i = 0; i < tuner->targets.count; i++) {
        if (target_covers(target, &tuner->targets.items[i])) {
            *target = tuner->targets.items[i];
            return true;
        }
    }
    return false;
}

bool tuner_is_on(const struct setup *setup, const struct target *target)
{
    bool on = false;
    for (int species = 0; species < setup->species_count; species++) {
        on |= target_reaches(setup, target, species) &&
              setup->species[species].rules[target_rule(setup, target)].on;
    }
    return on;
}

char *tuner_label(const struct sandbox *sandbox, const struct target *target)
{
    const struct challenge *challenge = sandbox_challenge(sandbox);
    const struct setup *setup = sandbox_setup(sandbox);
    const char *label = challenge_label(challenge, setup, target);
    if (label != NULL) {
        return string_copy(label);
    }
    if (is_entry_look(challenge, setup, target) && target_is_label(target)) {
        return string_copy("name");
    }
    return target->scope >= SCOPE_SPECIES ? target_short_name(setup, target)
                                          : target_name(setup, target);
}

const char *tuner_help(const struct sandbox *sandbox, const struct target *target)
{
    const struct challenge *challenge = sandbox_challenge(sandbox);
    const struct setup *setup = sandbox_setup(sandbox);
    if (is_entry_look(challenge, setup, target)) {
        return setting_owns_text(target->row) ? "press Enter to type it" : "only for show";
    }
    const char *about = challenge_about(challenge, setup, target);
    return about != NULL ? about : target_help(setup, target);
}
