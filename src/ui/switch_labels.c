#include "ui/switch_labels.h"

#include <stdio.h>

#include "play/limits.h"
#include "sim/rule.h"

static struct switch_label label_of(const struct sandbox *sandbox, const struct target *target,
                                    int key)
{
    const struct setup *setup = sandbox_setup(sandbox);
    const char *name = challenge_label(sandbox_challenge(sandbox), setup, target);
    int rule = target_rule(setup, target);
    struct target weight = target_of_rule(setup, SCOPE_WEIGHT, target->owner, rule);
    struct switch_label label = {key, tuner_is_on(setup, target),
                                 .name = name != NULL ? name : setup->rules[rule]->name};
    label.box = target_is_mixed(setup, target) ? "[/]" : (label.is_on ? "[x]" : "[ ]");
    /* In a game, or after a label, a weight that cannot be changed would be clutter. */
    if ((sandbox->kind != SANDBOX_LESSON || name != NULL) &&
        !locks_leave_open(sandbox_locks(sandbox), &weight)) {
        return label;
    }
    snprintf(label.weight, sizeof label.weight, " %s%.3g",
             target_is_mixed(setup, &weight) ? "~" : "",
             (double)*(const float *)target_place(setup, &weight));
    return label;
}

struct switch_labels switch_labels_list(const struct tuner *tuner, const struct sandbox *sandbox)
{
    const struct setup *setup = sandbox_setup(sandbox);
    struct switch_labels labels = {0};
    struct target switches[RULE_LIMIT];
    int count = sandbox_hides_rules(sandbox) ? 0 : tuner_switches(tuner, sandbox, switches);
    int first = count > tuner->page * SWITCHES_ON_A_PAGE ? tuner->page * SWITCHES_ON_A_PAGE : 0;
    for (int i = first; i < smaller_int(count, first + SWITCHES_ON_A_PAGE); i++) {
        int owner = switches[i].owner;
        bool lacks = owner != EVERY_SPECIES && !target_reaches(setup, &switches[i], owner);
        if (!lacks &&
            !tuner_is_unwritten(sandbox_challenge(sandbox), setup, switches[i].own_rule) &&
            tuner_is_unlocked(tuner, sandbox, &switches[i])) {
            labels.items[labels.count++] = label_of(sandbox, &switches[i], i - first + 1);
        }
    }
    if (count > SWITCHES_ON_A_PAGE && (labels.count > 0 || sandbox->kind != SANDBOX_LESSON)) {
        labels.items[labels.count++] = (struct switch_label){0, true, " ", .name = "more"};
    }
    return labels;
}
