#include "sandbox/permits.h"

#include "lesson/locks.h"
#include "sandbox/hosted_world.h"

/* Above this, the owner is asked before a change is made. */
#define STALLING_SECONDS 1.0

enum {
    FOR_GUESTS = 1 << 0,
    FOR_CONTROLS = 1 << 1, /* a guest may, with the controls */
    NEEDS_WORLD = 1 << 2,
    NEEDS_LESSON = 1 << 3,
    OPENS = 1 << 4,
    SHOWS_RULES = 1 << 5,
    WRITES_FILE = 1 << 6,
    ONLY_LOOKS = 1 << 7,
    FILLS_JOURNAL = 1 << 8,
    NEEDS_CLASS = 1 << 9,
    KEEPS_WORK = 1 << 10, /* a pause must not stand in its way */
    ALTERS_TRIAL = 1 << 11,
};

static const int traits[ACTION_KINDS] = {
    [ACTION_SET] = ALTERS_TRIAL | NEEDS_WORLD | FILLS_JOURNAL | FOR_CONTROLS,
    [ACTION_REMOVE] = ALTERS_TRIAL | NEEDS_WORLD | FILLS_JOURNAL,
    [ACTION_DROP] = ALTERS_TRIAL | NEEDS_WORLD | FILLS_JOURNAL,
    [ACTION_UNDO] = ALTERS_TRIAL | NEEDS_WORLD | FILLS_JOURNAL,
    [ACTION_RESTART] = NEEDS_WORLD | FILLS_JOURNAL,
    [ACTION_REWIND] = NEEDS_WORLD | FILLS_JOURNAL,
    [ACTION_ANSWER] = NEEDS_LESSON,
    [ACTION_HINT] = NEEDS_LESSON,
    [ACTION_WRITE] = NEEDS_LESSON,
    [ACTION_DRAFT] = NEEDS_LESSON | KEEPS_WORK,
    [ACTION_HYPOTHESIS] = NEEDS_LESSON,
    [ACTION_TRIALS] = NEEDS_LESSON,
    [ACTION_NEXT] = NEEDS_LESSON,
    [ACTION_SKIP] = NEEDS_LESSON,
    [ACTION_BACK] = NEEDS_LESSON | FILLS_JOURNAL,
    [ACTION_RETRY] = NEEDS_LESSON,
    [ACTION_RESEED] = NEEDS_LESSON | FILLS_JOURNAL,
    [ACTION_AGAIN] = NEEDS_LESSON,
    [ACTION_HAND_IN] = NEEDS_LESSON,
    [ACTION_STEP] = NEEDS_WORLD | FILLS_JOURNAL,
    [ACTION_PAUSE] = ONLY_LOOKS,
    [ACTION_SPEED] = NEEDS_WORLD,
    [ACTION_TWIN] = ALTERS_TRIAL | NEEDS_WORLD,
    [ACTION_SWAP_TWIN] = ALTERS_TRIAL | NEEDS_WORLD,
    [ACTION_OPEN] = OPENS,
    [ACTION_RETURN] = OPENS,
    [ACTION_LESSON] = OPENS,
    [ACTION_SAVE] = NEEDS_WORLD | WRITES_FILE | SHOWS_RULES,
    [ACTION_EXPORT] = NEEDS_WORLD | WRITES_FILE | SHOWS_RULES,
    [ACTION_EXPERIMENT] = ALTERS_TRIAL | NEEDS_WORLD | FILLS_JOURNAL,
    [ACTION_STOP_TRIALS] = NEEDS_WORLD | ONLY_LOOKS,
    [ACTION_LOOK] = ONLY_LOOKS | NEEDS_WORLD | FOR_GUESTS,
    [ACTION_MEASURE] = ONLY_LOOKS | NEEDS_WORLD | FOR_GUESTS,
    [ACTION_OVERLAY] = ONLY_LOOKS | NEEDS_WORLD,
    [ACTION_INSPECT] = ONLY_LOOKS | NEEDS_WORLD | SHOWS_RULES | FOR_GUESTS,
    [ACTION_READ_SETTINGS] = ONLY_LOOKS | NEEDS_WORLD | SHOWS_RULES | FOR_CONTROLS,
    [ACTION_WRITE_CHART] = ONLY_LOOKS | FOR_GUESTS,
    [ACTION_HELP] = ONLY_LOOKS | FOR_GUESTS,
    [ACTION_LEAD_CLASS] = ONLY_LOOKS | NEEDS_CLASS,
    [ACTION_QUIT] = ONLY_LOOKS | FOR_GUESTS,
};

static bool has_trait(enum action_kind kind, int trait)
{
    return (traits[kind] & trait) != 0;
}

enum actor sandbox_actor(const struct sandbox *sandbox)
{
    if (sandbox->kind != SANDBOX_HOSTED) {
        return ACTOR_OWNER;
    }
    return sandbox->hosted->has_controls ? ACTOR_GUEST_WITH_CONTROLS : ACTOR_GUEST;
}

static bool actor_may(enum actor actor, enum action_kind kind, struct problem *problem)
{
    if (actor == ACTOR_OWNER || has_trait(kind, FOR_GUESTS)) {
        return true;
    }
    if (actor == ACTOR_GUEST) {
        return FAIL(problem, "Your teacher has the controls. Press ? for your keys.");
    }
    return has_trait(kind, FOR_CONTROLS) ||
           FAIL(problem, "A guest can only change settings. Press ? for your keys.");
}

/* An experiment goes in order: the hypothesis, the trials, and then the conclusion. */
static bool suits_step(const struct attempt *attempt, enum action_kind kind,
                       struct problem *problem)
{
    bool is_experiment = step_is_experiment(attempt_step(attempt)) && !attempt->record.finished;
    enum phase phase = attempt_phase(attempt);
    if (kind == ACTION_EXPERIMENT && !is_experiment) {
        return FAIL(problem, "This step has no experiment.");
    }
    if (kind == ACTION_EXPERIMENT && phase < PHASE_TRIALS) {
        return FAIL(problem, "The bench opens once you have written your hypothesis.");
    }
    if (kind == ACTION_HYPOTHESIS && is_experiment && phase != PHASE_HYPOTHESIS) {
        return FAIL(
            problem,
            phase < PHASE_HYPOTHESIS
                ? "The hypothesis comes later in this step."
                : "Your hypothesis stays as it is. Say what you think now in your conclusion.");
    }
    return kind != ACTION_WRITE || !is_experiment || phase >= PHASE_WRITE ||
           FAIL(problem, "The conclusion comes after your trials.");
}

static bool suits_what_is_open(const struct sandbox *sandbox, enum action_kind kind,
                               struct problem *problem)
{
    if (sandbox->seat->only_hosts && has_trait(kind, OPENS | NEEDS_WORLD | NEEDS_LESSON)) {
        return FAIL(problem, "This window follows the class. Run shoal in another one for that.");
    }
    if (has_trait(kind, NEEDS_CLASS) && !sandbox->is_hosting) {
        return FAIL(problem, "That is for a class. Start one with: shoal host");
    }
    if (has_trait(kind, NEEDS_LESSON) && sandbox->kind != SANDBOX_LESSON) {
        return FAIL(problem, "That is for lessons. Press l to choose one.");
    }
    if (has_trait(kind, NEEDS_WORLD) && sandbox->kind == SANDBOX_EMPTY) {
        return FAIL(problem, "Nothing is open. Press l for a lesson, or p for a preset.");
    }
    if (sandbox->seat->shows_trial && has_trait(kind, ALTERS_TRIAL | OPENS)) {
        return FAIL(problem,
                    "This is one trial, just as it ran. Press Esc to go back to the plot.");
    }
    if (sandbox->kind == SANDBOX_LESSON && !suits_step(sandbox_attempt(sandbox), kind, problem)) {
        return false;
    }
    /* A guest reads no files but the class's, and may still keep a chart in their own folder. */
    bool needs_files =
        has_trait(kind, WRITES_FILE) || (kind == ACTION_WRITE_CHART && !sandbox->seat->has_home);
    if (needs_files && sandbox->seat->files->closed) {
        return FAIL(problem, "Files cannot be written from this seat.");
    }
    return !has_trait(kind, SHOWS_RULES) || !sandbox_hides_rules(sandbox) ||
           FAIL(problem, "That would give the rules away, so it is closed in this step.");
}

bool sandbox_offers(const struct sandbox *sandbox, enum actor actor, enum action_kind kind,
                    struct problem *problem)
{
    return actor_may(actor, kind, problem) && suits_what_is_open(sandbox, kind, problem);
}

static bool is_possible_now(const struct sandbox *sandbox, enum action_kind kind,
                            struct problem *problem)
{
    if (sandbox->is_held && !has_trait(kind, ONLY_LOOKS | KEEPS_WORK)) {
        return FAIL(problem, "Wait until your teacher lets the class go on.");
    }
    if (sandbox->job.kind != JOB_NONE && !has_trait(kind, ONLY_LOOKS | OPENS)) {
        return FAIL(problem, "The world is busy. Try again in a moment.");
    }
    /* A lesson's trials are handed in with the world that they were run in. */
    if (sandbox->kind == SANDBOX_LESSON && sandbox->bench.is_running &&
        (action_changes_run(kind) || action_starts_step(kind))) {
        return FAIL(
            problem,
            "Your trials are still running. Wait for them, or press E and Esc to stop them.");
    }
    bool is_full = sandbox->kind == SANDBOX_LESSON && sandbox_attempt(sandbox)->record.is_full;
    return !is_full || !has_trait(kind, FILLS_JOURNAL) || FAIL(problem, ATTEMPT_IS_FULL);
}

const struct limits *sandbox_limits(const struct sandbox *sandbox, enum actor actor)
{
    if (sandbox->kind == SANDBOX_LESSON) {
        return &lesson_limits;
    }
    if (actor != ACTOR_OWNER) {
        return &guest_limits;
    }
    return sandbox->seat->is_limited ? &lesson_limits : NULL;
}

static bool would_not_stall(const struct setup *setup, const int *populations,
                            const struct action *action, struct problem *problem)
{
    struct cost after;
    if (action->kind != ACTION_SET || action->is_confirmed ||
        !cost_after(setup, populations, action, &after, problem) ||
        after.seconds < fmax(STALLING_SECONDS, 2 * cost_now(setup, populations).seconds)) {
        return true;
    }
    problem_set(problem, "That would take about %.0f s a tick. Change it anyway?", after.seconds);
    problem->kind = PROBLEM_UNCONFIRMED;
    return false;
}

static bool is_affordable(const struct sandbox *sandbox, enum actor actor,
                          const struct action *action, struct problem *problem)
{
    /* A guest's change goes to the world that the class sees, which is never the twin. */
    const struct run *run =
        sandbox_run_on(sandbox, actor == ACTOR_OWNER ? sandbox->side : SIDE_MAIN);
    const struct setup *setup = run != NULL ? &run->world->setup : sandbox_setup(sandbox);
    const int *populations = run != NULL ? run->world->populations : sandbox_populations(sandbox);
    const struct limits *limits = sandbox_limits(sandbox, actor);
    return limits != NULL ? limits_permit(limits, setup, populations, action, problem)
                          : would_not_stall(setup, populations, action, problem);
}

bool sandbox_permits(const struct sandbox *sandbox, enum actor actor, const struct action *action,
                     struct problem *problem)
{
    if (!sandbox_offers(sandbox, actor, action->kind, problem) ||
        !is_possible_now(sandbox, action->kind, problem)) {
        return false;
    }
    if (!action_changes_run(action->kind)) {
        return true;
    }
    if (actor != ACTOR_OWNER && action_restarts(action)) {
        return FAIL(problem, "%s would restart the world; ask your teacher",
                    action->target.row->name);
    }
    if (sandbox->kind == SANDBOX_LESSON &&
        !attempt_permits(sandbox_attempt(sandbox), action, problem)) {
        return false;
    }
    return is_affordable(sandbox, actor, action, problem);
}
