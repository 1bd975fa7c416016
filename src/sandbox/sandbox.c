#include "sandbox/sandbox.h"

#include "base/memory.h"
#include "lesson/locks.h"
#include "run/rewind.h"
#include "sandbox/bench.h"
#include "sandbox/game.h"
#include "sandbox/hosted_world.h"
#include "sandbox/instruments.h"
#include "sandbox/lesson_session.h"

struct sandbox *sandbox_make(const struct seat *seat)
{
    struct sandbox *sandbox = NEW(struct sandbox, 1);
    sandbox->seat = seat;
    return sandbox;
}

void sandbox_free(struct sandbox *sandbox)
{
    if (sandbox == NULL) {
        return;
    }
    sandbox_close(sandbox);
    run_free(sandbox->set_aside);
    work_keeper_free(&sandbox->keeper);
    free(sandbox);
}

static void set_run_aside(struct sandbox *sandbox)
{
    struct run **tuned = sandbox->side == SIDE_MAIN ? &sandbox->own : &sandbox->twin;
    run_free(sandbox->set_aside);
    sandbox->set_aside = *tuned;
    sandbox->is_set_aside_unsaved = sandbox->is_unsaved;
    *tuned = NULL;
    /* The memory for rewinding belongs to the run on the screen. */
    run_drop_keyframes(sandbox->set_aside, sandbox->set_aside->first_tick > 0);
}

void sandbox_close(struct sandbox *sandbox)
{
    game_close(sandbox);
    instruments_free(&sandbox->instruments);
    bench_clear(&sandbox->bench);
    if (sandbox->is_tuned) {
        set_run_aside(sandbox);
    }
    run_free(sandbox->own);
    run_free(sandbox->twin);
    session_close(sandbox);
    hosted_world_free(sandbox->hosted);
    for (int side = 0; side < SIDES; side++) {
        snapshot_free(&sandbox->snapshots[side]);
    }
    *sandbox = (struct sandbox){sandbox->seat,
                                sandbox->listener,
                                sandbox->keeper,
                                .instruments.askings = sandbox->instruments.askings,
                                .set_aside = sandbox->set_aside,
                                .is_set_aside_unsaved = sandbox->is_set_aside_unsaved,
                                .is_hosting = sandbox->is_hosting,
                                .paused = sandbox->paused,
                                .is_held = sandbox->is_held,
                                .world_revision = sandbox->world_revision,
                                .settings_revision = sandbox->settings_revision,
                                .openings = sandbox->openings + 1};
}

void sandbox_open_run(struct sandbox *sandbox, struct run *run)
{
    sandbox_close(sandbox);
    run->rewind_bytes = sandbox->seat->rewind_bytes;
    sandbox->kind = SANDBOX_OWN;
    sandbox->own = run;
    sandbox_announce(sandbox, SANDBOX_OPENED);
    sandbox_say(sandbox, SANDBOX_INSTRUCTION, "%s", run->scene.about);
    game_open(sandbox);
}

struct run *sandbox_take_run(struct sandbox *sandbox)
{
    struct run *run = sandbox->own;
    game_close(sandbox);
    sandbox->own = NULL;
    sandbox->is_tuned = false;
    sandbox_close(sandbox);
    return run;
}

struct run *sandbox_run_on(const struct sandbox *sandbox, int side)
{
    if (side == SIDE_TWIN) {
        return sandbox->twin;
    }
    return sandbox->kind == SANDBOX_LESSON ? sandbox->session->attempt->run : sandbox->own;
}

struct run *sandbox_run(const struct sandbox *sandbox)
{
    return sandbox_run_on(sandbox, sandbox->side);
}

const struct attempt *sandbox_attempt(const struct sandbox *sandbox)
{
    return sandbox->kind == SANDBOX_LESSON ? sandbox->session->attempt : NULL;
}

const struct scene *sandbox_scene(const struct sandbox *sandbox)
{
    return sandbox->kind == SANDBOX_HOSTED ? &sandbox->hosted->scene : &sandbox_run(sandbox)->scene;
}

const struct setup *sandbox_setup(const struct sandbox *sandbox)
{
    return sandbox->kind == SANDBOX_HOSTED ? &sandbox->hosted->scenery->setup
                                           : &sandbox_run(sandbox)->world->setup;
}

const int *sandbox_populations(const struct sandbox *sandbox)
{
    return sandbox->kind == SANDBOX_HOSTED ? sandbox->snapshots[SIDE_MAIN].populations
                                           : sandbox_run(sandbox)->world->populations;
}

int sandbox_take_snapshots(struct sandbox *sandbox)
{
    int side = 0;
    for (; side < SIDES && sandbox_run_on(sandbox, side) != NULL; side++) {
        snapshot_take(&sandbox->snapshots[side], sandbox_run_on(sandbox, side)->world);
    }
    return sandbox->kind == SANDBOX_HOSTED ? 1 : side;
}

bool sandbox_has_unsaved_tuning(const struct sandbox *sandbox)
{
    return (sandbox->is_unsaved && !game_keeps_design(sandbox)) ||
           (sandbox->set_aside != NULL && sandbox->is_set_aside_unsaved);
}

struct locks sandbox_locks(const struct sandbox *sandbox)
{
    if (sandbox->kind == SANDBOX_LESSON) {
        return attempt_locks(sandbox_attempt(sandbox));
    }
    const struct scene *scene = sandbox->kind != SANDBOX_EMPTY ? sandbox_scene(sandbox) : NULL;
    return scene != NULL && scene->challenge.is_set
               ? (struct locks){&scene->challenge, &scene->setup, false}
               : (struct locks){0};
}

const struct challenge *sandbox_challenge(const struct sandbox *sandbox)
{
    static const struct challenge none = {
        .entrant = "", .wild = "", .drive = "", .budget = "", .score = ""};
    const struct challenge *challenge = sandbox_locks(sandbox).challenge;
    return challenge != NULL ? challenge : &none;
}

bool sandbox_hides_rules(const struct sandbox *sandbox)
{
    return sandbox->kind == SANDBOX_LESSON && !sandbox->seat->is_mirror &&
           attempt_step(sandbox_attempt(sandbox))->hides_rules;
}

bool sandbox_hides_value(const struct sandbox *sandbox, const struct target *target)
{
    return sandbox_hides_rules(sandbox) && target->scope >= SCOPE_SWITCH;
}

static void tell_listener(struct sandbox *sandbox, enum sandbox_event event, const char *text)
{
    if (sandbox->listener.hear != NULL) {
        sandbox->listener.hear(sandbox->listener.context, event, text);
    }
}

void sandbox_announce(struct sandbox *sandbox, enum sandbox_event event)
{
    sandbox->world_revision++;
    sandbox->settings_revision += event != SANDBOX_TICKED && event != SANDBOX_STEERED;
    instruments_follow(sandbox, event);
    tell_listener(sandbox, event, "");
    game_follow(sandbox, event);
}

void sandbox_say(struct sandbox *sandbox, enum sandbox_event event, const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_print_list(&text, format, arguments);
    va_end(arguments);
    tell_listener(sandbox, event, text_string(&text));
    text_free(&text);
}
