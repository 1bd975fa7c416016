#include "sandbox/apply.h"

#include <stdlib.h>

#include "sandbox/bench.h"
#include "sandbox/designs.h"
#include "sandbox/game.h"
#include "sandbox/hosted_world.h"
#include "sandbox/lesson_session.h"
#include "sandbox/pacing.h"
#include "sandbox/run_changes.h"
#include "sandbox/run_files.h"

/* A limit on `count` would mean little if the animals could breed past it. The cap goes with the
 * change, so that undoing the one lifts the other. */
static void cap_births(struct sandbox *sandbox, const struct limits *limits, int side)
{
    const struct world *world = sandbox_run_on(sandbox, side)->world;
    int most = larger_int(limits->births, world->herd.count);
    if (!setup_has_births(&world->setup) || world->setup.world.max_population <= most) {
        return;
    }
    char *change = string_print("world.max_population=%d", most);
    struct action action;
    struct problem problem;
    action_read_change(&world->setup, change, &action, &problem);
    action.joins = true;
    sandbox_change_run(sandbox, side, &action, &problem);
    free(change);
}

static bool change(struct sandbox *sandbox, enum actor actor, const struct action *action,
                   struct problem *problem)
{
    if (sandbox->kind == SANDBOX_HOSTED) {
        return hosted_world_change(sandbox, action, problem);
    }
    int side = actor == ACTOR_OWNER ? sandbox->side : SIDE_MAIN;
    if (!sandbox_change_run(sandbox, side, action, problem)) {
        return false;
    }
    const struct limits *limits = sandbox_limits(sandbox, actor);
    if (limits != NULL && sandbox->kind == SANDBOX_OWN && action->kind == ACTION_SET) {
        cap_births(sandbox, limits, side);
    }
    /* A world that was agreed to be slow waits, so that the change can still be undone. */
    sandbox->paused |= action->is_confirmed;
    return true;
}

static bool set_pace(struct sandbox *sandbox, const struct action *action)
{
    if (action->kind == ACTION_PAUSE) {
        sandbox->paused = action->number != 0;
    } else if (action->kind == ACTION_SPEED) {
        sandbox->speed = (int)action->number;
    } else {
        sandbox->paused = true;
        sandbox_start_job(sandbox, (struct job){JOB_STEP, .left = action->number});
    }
    return true;
}

static bool perform(struct sandbox *sandbox, enum actor actor, const struct action *action,
                    struct problem *problem)
{
    switch (action->kind) {
    case ACTION_SET:
    case ACTION_REMOVE:
    case ACTION_DROP:
    case ACTION_DRIVE:
    case ACTION_UNDO:
    case ACTION_RESTART:
        return change(sandbox, actor, action, problem);
    case ACTION_REWIND:
        return sandbox_rewind(sandbox, action->number, problem);
    case ACTION_STEP:
    case ACTION_PAUSE:
    case ACTION_SPEED:
        return set_pace(sandbox, action);
    case ACTION_TWIN:
        return sandbox_toggle_twin(sandbox);
    case ACTION_SWAP_TWIN:
        return sandbox_swap_twin(sandbox, problem);
    case ACTION_OPEN:
        return sandbox_open_named(sandbox, action->text, problem);
    case ACTION_RETURN:
        return sandbox_return(sandbox, problem);
    case ACTION_SAVE:
    case ACTION_EXPORT:
        return sandbox_write_file(sandbox, action, problem);
    case ACTION_EXPERIMENT:
        return bench_start(sandbox, action->design, problem);
    case ACTION_STOP_TRIALS:
        sandbox->bench.is_running = false;
        return true;
    case ACTION_ROUND:
        return game_start_round(sandbox, problem);
    case ACTION_BEST_DESIGN:
    case ACTION_WRITE_ENTRY:
    case ACTION_OPEN_ENTRY:
    case ACTION_SEND_ENTRY:
        return designs_perform(sandbox, action, problem);
    case ACTION_LESSON:
        return session_open_named(sandbox, action->text, problem);
    case ACTION_HAND_IN:
        return session_hand_in(sandbox, problem);
    default:
        return !action_is_lesson_move(action->kind) || session_move(sandbox, action, problem);
    }
}

bool sandbox_apply(struct sandbox *sandbox, enum actor actor, const struct action *action,
                   struct problem *problem)
{
    sandbox->idle_seconds = 0;
    return sandbox_permits(sandbox, actor, action, problem) &&
           perform(sandbox, actor, action, problem);
}
