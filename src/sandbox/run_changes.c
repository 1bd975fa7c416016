#include "sandbox/run_changes.h"

#include "run/rewind.h"
#include "sandbox/lesson_session.h"
#include "sandbox/pacing.h"

/* A twin goes back in time with the world, or the two could not be compared. */
static void keep_together(const struct run *changed, struct run *other, enum action_kind kind)
{
    if (other == NULL || other->world->tick == changed->world->tick) {
        return;
    }
    if (kind == ACTION_REWIND) {
        run_rewind(other, changed->world->tick);
    } else {
        run_restart(other);
    }
}

bool sandbox_change_run(struct sandbox *sandbox, int side, const struct action *action,
                        struct problem *problem)
{
    struct run *run = sandbox_run_on(sandbox, side);
    bool done = sandbox->kind == SANDBOX_LESSON
                    ? attempt_apply(sandbox->session->attempt, action, problem)
                    : run_apply(run, action, problem);
    if (!done) {
        return false;
    }
    if (action->kind == ACTION_DRIVE) {
        sandbox_announce(sandbox, SANDBOX_STEERED);
        return true;
    }
    sandbox->ticks_given_up = 0;
    sandbox->game.was_rewound |= action->kind == ACTION_REWIND;
    keep_together(run, sandbox_run_on(sandbox, SIDES - 1 - side), action->kind);
    /* A driven game's switches are part of playing it, and nothing that could be lost. */
    bool tunes = (action_edits_world(action->kind) || action->kind == ACTION_UNDO) &&
                 !challenge_is_driven(sandbox_challenge(sandbox));
    if (sandbox->kind == SANDBOX_OWN && tunes) {
        sandbox->is_tuned = true;
        sandbox->is_unsaved = true;
    }
    if (action_restarts(action)) {
        sandbox->news = (struct news){0};
        sandbox->paused |= challenge_is_driven(sandbox_challenge(sandbox));
    }
    sandbox_announce(sandbox, SANDBOX_CHANGED);
    return true;
}

bool sandbox_rewind(struct sandbox *sandbox, int64_t ticks, struct problem *problem)
{
    const struct run *run = sandbox_run(sandbox);
    int64_t most = run->world->tick - run->first_tick;
    if (sandbox->kind == SANDBOX_LESSON) {
        most = attempt_ticks_into_step(sandbox_attempt(sandbox));
    }
    sandbox->paused = true;
    if (most == 0) {
        return FAIL(problem, "this is the start; there is nothing earlier to go back to");
    }
    int64_t tick = run->world->tick - (ticks < most ? ticks : most);
    sandbox_start_job(sandbox, (struct job){JOB_REWIND, .left = 1, .tick = tick});
    return true;
}

int64_t sandbox_advance_rewind(struct sandbox *sandbox, int64_t tick)
{
    int64_t left = 0;
    for (int side = 0; side < SIDES && sandbox_run_on(sandbox, side) != NULL; side++) {
        left += run_prepare_rewind(sandbox_run_on(sandbox, side), tick);
    }
    if (left > 0) {
        return left;
    }
    const struct run *run = sandbox_run(sandbox);
    int logged = run->log.count;
    struct action rewind = {ACTION_REWIND, .number = run->world->tick - tick};
    sandbox_change_run(sandbox, sandbox->side, &rewind, &(struct problem){0});
    if (run->log.count < logged) {
        sandbox_say(sandbox, SANDBOX_NOTE,
                    "This is before your last change, so that is taken back too.");
    }
    return 0;
}

/* The one that was being changed is the one to go on with. */
static void close_twin(struct sandbox *sandbox)
{
    sandbox_say(sandbox, SANDBOX_NOTE, "The twin is closed. This world is yours.");
    if (sandbox->side == SIDE_TWIN) {
        run_free(sandbox->own);
        sandbox->own = sandbox->twin;
    } else {
        run_free(sandbox->twin);
    }
    sandbox->twin = NULL;
    sandbox->side = SIDE_MAIN;
}

bool sandbox_toggle_twin(struct sandbox *sandbox)
{
    if (sandbox->twin != NULL) {
        close_twin(sandbox);
    } else {
        sandbox->twin = run_fork(sandbox_run(sandbox));
        sandbox_say(sandbox, SANDBOX_NOTE,
                    "Two equal worlds. Your changes go to yours alone; t closes the twin.");
    }
    sandbox_announce(sandbox, SANDBOX_TWIN);
    return true;
}

bool sandbox_swap_twin(struct sandbox *sandbox, struct problem *problem)
{
    if (sandbox->twin == NULL) {
        return FAIL(problem, "There is no twin. Press t for one.");
    }
    if (sandbox->kind == SANDBOX_LESSON) {
        return FAIL(problem, "In a lesson, the twin stays unchanged.");
    }
    sandbox->side = SIDES - 1 - sandbox->side;
    sandbox_announce(sandbox, SANDBOX_CHANGED);
    return true;
}
