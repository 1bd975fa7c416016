#include "play/controls.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/set.h"
#include "scene/change.h"
#include "sim/own/definition.h"

static void add_control(struct targets *targets, const struct setup *setup, struct target control)
{
    if (!target_is_mixed(setup, &control)) {
        APPEND(targets->items, targets->count, control);
        return;
    }
    for (struct target one = control; ++one.owner < setup->species_count;) {
        if (target_reaches(setup, &control, one.owner)) {
            APPEND(targets->items, targets->count, one);
        }
    }
}

struct targets controls_list(const struct challenge *challenge, const struct setup *setup)
{
    struct targets targets = {0};
    for (int i = 0; i < challenge->controls.count; i++) {
        struct target control;
        if (!target_try(setup, challenge->controls.items[i], &control)) {
            continue;
        }
        add_control(&targets, setup, control);
        int rule = control.scope == SCOPE_DEFINITION ? target_rule(setup, &control) : -1;
        uint64_t having = setup_species_with(setup, rule) &
                          challenge_species_for_rule(challenge, setup, control.own_rule);
        for (int species = 0; species < setup->species_count; species++) {
            if (in_set(having, species)) {
                targets_add_rule(&targets, setup, species, rule);
            }
        }
    }
    return targets;
}

struct lines controls_spell(const struct challenge *challenge, const struct setup *setup)
{
    struct targets targets = controls_list(challenge, setup);
    struct lines changes = {0};
    for (int i = 0; i < targets.count; i++) {
        lines_add_once(&changes, change_spell(setup, &targets.items[i]));
    }
    free(targets.items);
    return changes;
}

struct lines controls_spell_with_looks(const struct challenge *challenge, const struct setup *setup)
{
    struct lines changes = controls_spell(challenge, setup);
    struct targets targets = {0};
    if (challenge_entrant(challenge, setup) >= 0) {
        targets_add(&targets, setup, SCOPE_SPECIES, challenge_entrant(challenge, setup), false);
    }
    for (int i = 0; i < targets.count; i++) {
        if (target_is_only_for_show(&targets.items[i])) {
            lines_add_once(&changes, change_spell(setup, &targets.items[i]));
        }
    }
    free(targets.items);
    return changes;
}

char *control_name(const struct challenge *challenge, const struct setup *setup,
                   const struct target *target)
{
    const char *label = challenge_label(challenge, setup, target);
    return label != NULL ? string_copy(label) : target_short_name(setup, target);
}

char *controls_in_words(const struct challenge *challenge, const struct setup *setup,
                        const struct lines *changes)
{
    struct text words = {0};
    for (int i = 0; i < changes->count; i++) {
        struct target target;
        const char *value = NULL;
        if (!change_split(setup, changes->items[i], &target, &value, &(struct problem){0})) {
            continue;
        }
        bool is_of_written_rule = target.scope != SCOPE_DEFINITION && target.own_rule[0] != '\0' &&
                                  lines_find(&challenge->controls, CONTROL_RULE ENTRY_RULE) >= 0;
        if (is_of_written_rule ||
            string_equal(value, target.scope == SCOPE_DEFINITION ? EMPTY_DEFINITION : "on")) {
            continue;
        }
        char *name = control_name(challenge, setup, &target);
        text_join(&words, ", ", name);
        text_print(&words, " %s", value);
        free(name);
    }
    return text_take(&words);
}
