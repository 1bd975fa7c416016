#include "lesson/locks.h"

uint64_t attempt_species_for_rule(const struct attempt *attempt, const char *rule)
{
    return change_species_for_rule(&attempt->starts[attempt->record.step]->world->setup, rule);
}

/* Whoever may write a rule may tune it too, but not give it to a species that it is not meant for.
 */
static bool control_covers(const struct attempt *attempt, const struct target *control,
                           const struct target *target)
{
    if (control->scope != SCOPE_DEFINITION) {
        return target_covers(control, target);
    }
    return words_match(control->own_rule, target->own_rule) &&
           (target->owner == EVERY_SPECIES ||
            in_set(attempt_species_for_rule(attempt, control->own_rule), target->owner));
}

bool attempt_unlocks(const struct attempt *attempt, const struct target *target)
{
    const struct lines *controls = &attempt_step(attempt)->controls;
    for (int i = 0; i < controls->count; i++) {
        struct target control;
        if (target_find(&attempt->run->world->setup, controls->items[i], &control,
                        &(struct problem){0}) &&
            control_covers(attempt, &control, target)) {
            return true;
        }
    }
    return false;
}

static bool is_unlocked(const struct attempt *attempt, const struct action *action)
{
    if (action->kind == ACTION_SET) {
        return attempt_unlocks(attempt, &action->target);
    }
    const struct lines *controls = &attempt_step(attempt)->controls;
    bool is_listed = false;
    for (int i = 0; i < controls->count; i++) {
        is_listed |=
            string_equal(controls->items[i], action->kind == ACTION_DROP ? "drop" : "remove");
    }
    return is_listed;
}

bool attempt_permits(const struct attempt *attempt, const struct action *action,
                     struct problem *problem)
{
    if (action->kind == ACTION_UNDO && attempt_step(attempt)->hides_rules) {
        return FAIL(problem, "undo would give a value away; press a to try the step again");
    }
    if (!action_edits_world(action->kind)) {
        return true;
    }
    if (attempt_own_phase(attempt) == PHASE_ANSWER) {
        return FAIL(problem, "answer the question first; then the controls unlock");
    }
    return is_unlocked(attempt, action) ||
           FAIL(problem, "that is locked in this step; use the controls that are shown");
}
