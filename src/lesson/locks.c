#include "lesson/locks.h"

#include "run/limits.h"

struct locks attempt_locks(const struct attempt *attempt)
{
    return (struct locks){&attempt_step(attempt)->challenge,
                          &attempt->starts[attempt->record.step]->world->setup, true};
}

bool attempt_offers(const struct attempt *attempt, enum action_kind kind, struct problem *problem)
{
    if (kind == ACTION_UNDO && attempt_step(attempt)->hides_rules) {
        return FAIL(problem, "undo would give a value away; press a to try the step again");
    }
    bool waits_for_answer = action_edits_world(kind) || kind == ACTION_ROUND;
    return !waits_for_answer || attempt_own_phase(attempt) != PHASE_ANSWER ||
           FAIL(problem, "answer the question first; then the controls unlock");
}

bool attempt_permits(const struct attempt *attempt, const struct action *action,
                     struct problem *problem)
{
    return attempt_offers(attempt, action->kind, problem) &&
           (!action_edits_world(action->kind) ||
            locks_permit(attempt_locks(attempt), attempt->run->world, action, problem));
}

bool attempt_may_change(const struct attempt *attempt, const char *command, struct action *action,
                        struct problem *problem)
{
    const struct world *world = attempt->run->world;
    if (!action_read(&world->setup, command, action, problem)) {
        return false;
    }
    challenge_narrow(&attempt_step(attempt)->challenge, &world->setup, &action->target);
    return attempt_permits(attempt, action, problem) &&
           limits_permit(&lesson_limits, &world->setup, world->populations, action, problem);
}
