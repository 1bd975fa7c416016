#include "run/limits.h"

const struct limits lesson_limits = {2000, LIMITED_BIRTHS, 0.1};
const struct limits guest_limits = {5000, LIMITED_BIRTHS, 0.1};
const struct limits replay_limits = {20000, ANIMAL_LIMIT, 1};

static bool is_births_limit(const struct action *action)
{
    return action->kind == ACTION_SET && action->target.scope == SCOPE_WORLD &&
           action->target.row->offset == offsetof(struct world_settings, max_population);
}

static bool frees_births(const struct limits *limits, const struct setup *setup,
                         const struct action *action)
{
    int wanted = 0;
    return is_births_limit(action) &&
           setting_read(action->target.row, action->text, NULL, &wanted, &(struct problem){0}) &&
           wanted > larger_int(limits->births, setup->world.max_population);
}

bool limits_permit(const struct limits *limits, const struct setup *setup, const int *populations,
                   const struct action *action, struct problem *problem)
{
    if (action->kind != ACTION_SET && action->kind != ACTION_DROP) {
        return true;
    }
    struct cost now = cost_now(setup, populations);
    struct cost after;
    if (!cost_after(setup, populations, action, &after, problem)) {
        return false;
    }
    if (after.animals > limits->animals && after.animals > now.animals) {
        problem_set(problem, "that is over %d animals, too many for a shared computer; use fewer",
                    limits->animals);
    } else if (frees_births(limits, setup, action)) {
        problem_set(problem, "births stop at %d animals on a shared computer; keep to that",
                    limits->births);
    } else if (after.seconds > limits->seconds && after.seconds > now.seconds) {
        problem_set(problem, "that would make the world too slow for a shared computer; "
                             "try a smaller number");
    } else {
        return true;
    }
    problem->kind = PROBLEM_OVER_LIMIT;
    return false;
}
