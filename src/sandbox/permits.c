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
    NEEDS_ROUNDS = 1 << 12,
    NEEDS_ENTRANT = 1 << 13,
    NEEDS_OWN_FOLDER = 1 << 14,
    NEEDS_TEACHER = 1 << 15,
};

static const int traits[ACTION_KINDS] = {
    [ACTION_SET] = ALTERS_TRIAL | NEEDS_WORLD | FILLS_JOURNAL | FOR_CONTROLS,
    [ACTION_REMOVE] = ALTERS_TRIAL | NEEDS_WORLD | FILLS_JOURNAL,
    [ACTION_DROP] = ALTERS_TRIAL | NEEDS_WORLD | FILLS_JOURNAL,
    [ACTION_DRIVE] = ALTERS_TRIAL | NEEDS_WORLD | FILLS_JOURNAL | FOR_GUESTS,
    [ACTION_UNDO] = ALTERS_TRIAL | NEEDS_WORLD | FILLS_JOURNAL,
    [ACTION_RESTART] = NEEDS_WORLD | FILLS_JOURNAL,
    [ACTION_REWIND] = NEEDS_WORLD | FILLS_JOURNAL,
    [ACTION_ANSWER] = NEEDS_LESSON,
    [ACTION_HINT] = NEEDS_LESSON,
    [ACTION_NUMBER] = NEEDS_LESSON,
    [ACTION_WRITE] = NEEDS_LESSON,
    [ACTION_DRAFT] = NEEDS_LESSON | KEEPS_WORK,
    [ACTION_HYPOTHESIS] = NEEDS_LESSON,
    [ACTION_TRIALS] = NEEDS_LESSON,
    [ACTION_SCORE] = NEEDS_LESSON,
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
    [ACTION_ROUND] = ALTERS_TRIAL | NEEDS_WORLD | NEEDS_ROUNDS | FILLS_JOURNAL,
    [ACTION_BEST_DESIGN] = ALTERS_TRIAL | NEEDS_WORLD | NEEDS_ROUNDS | FILLS_JOURNAL,
    [ACTION_WRITE_ENTRY] = ALTERS_TRIAL | NEEDS_WORLD | NEEDS_ENTRANT | NEEDS_OWN_FOLDER,
    [ACTION_OPEN_ENTRY] =
        ALTERS_TRIAL | NEEDS_WORLD | NEEDS_ENTRANT | NEEDS_OWN_FOLDER | FILLS_JOURNAL,
    [ACTION_SEND_ENTRY] = NEEDS_WORLD | NEEDS_ENTRANT,
    [ACTION_LOOK] = ONLY_LOOKS | NEEDS_WORLD | FOR_GUESTS,
    [ACTION_MEASURE] = ONLY_LOOKS | NEEDS_WORLD | FOR_GUESTS,
    [ACTION_OVERLAY] = ONLY_LOOKS | NEEDS_WORLD,
    [ACTION_INSPECT] = ONLY_LOOKS | NEEDS_WORLD | SHOWS_RULES | FOR_GUESTS,
    [ACTION_READ_SETTINGS] = ONLY_LOOKS | NEEDS_WORLD | SHOWS_RULES | FOR_CONTROLS,
    [ACTION_WRITE_CHART] = ONLY_LOOKS | FOR_GUESTS | NEEDS_OWN_FOLDER,
    [ACTION_HELP] = ONLY_LOOKS | FOR_GUESTS,
    [ACTION_LEAD_CLASS] = ONLY_LOOKS | NEEDS_CLASS,
    [ACTION_ASK_TEACHER] = ONLY_LOOKS | FOR_GUESTS | NEEDS_TEACHER,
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

static bool suits_game(const struct sandbox *sandbox, enum action_kind kind,
                       struct problem *problem)
{
    const struct challenge *challenge = sandbox_challenge(sandbox);
    const struct attempt *attempt = sandbox_attempt(sandbox);
    if (has_trait(kind, NEEDS_ROUNDS) &&
        (!challenge_has_rounds(challenge) || (attempt != NULL && attempt->record.finished))) {
        return FAIL(problem, "There are no rounds to play here. The preset `arena` has some.");
    }
    if (has_trait(kind, NEEDS_ENTRANT) && challenge->entrant[0] == '\0') {
        return FAIL(problem, "There is no species to design here. The preset `arena` has one.");
    }
    if (sandbox->seat->sends_entry && has_trait(kind, OPENS)) {
        return FAIL(problem, "This is the class's arena. Press Esc to go back to its wall.");
    }
    if (kind == ACTION_DRIVE && sandbox->kind == SANDBOX_HOSTED && sandbox->hosted->driven == 0) {
        return FAIL(problem, "Your teacher has not given you an animal to drive.");
    }
    return kind != ACTION_SEND_ENTRY || sandbox->seat->sends_entry ||
           FAIL(problem, "An entry is sent to a class. Join one with: shoal join");
}

static bool suits_class(const struct sandbox *sandbox, enum action_kind kind,
                        struct problem *problem)
{
    if (sandbox->seat->is_mirror && (!has_trait(kind, ONLY_LOOKS) || kind == ACTION_PAUSE)) {
        return FAIL(problem,
                    "This is a student's world, so you can only look. p sends them a line.");
    }
    if (has_trait(kind, NEEDS_TEACHER) && !sandbox->seat->is_guest) {
        return FAIL(problem, "That is for a class. Join one with: shoal join");
    }
    if (sandbox->seat->only_hosts && has_trait(kind, OPENS | NEEDS_WORLD | NEEDS_LESSON)) {
        return FAIL(problem, "This window follows the class. Run shoal in another one for that.");
    }
    return !has_trait(kind, NEEDS_CLASS) || sandbox->is_hosting ||
           FAIL(problem, "That is for a class. Start one with: shoal host");
}

static bool suits_what_is_open(const struct sandbox *sandbox, enum action_kind kind,
                               struct problem *problem)
{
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
    /* A guest reads no files but the class's, and may still keep a chart or an entry in their own
     * folder. */
    bool needs_files = has_trait(kind, WRITES_FILE) ||
                       (has_trait(kind, NEEDS_OWN_FOLDER) && !sandbox->seat->has_home);
    if (needs_files && sandbox->seat->files->closed) {
        return FAIL(problem, kind == ACTION_OPEN_ENTRY ? "Files cannot be opened from this seat."
                                                       : "Files cannot be written from this seat.");
    }
    return !has_trait(kind, SHOWS_RULES) || !sandbox_hides_rules(sandbox) ||
           FAIL(problem, "That would give the rules away, so it is closed in this step.");
}

bool sandbox_offers(const struct sandbox *sandbox, enum actor actor, enum action_kind kind,
                    struct problem *problem)
{
    return actor_may(actor, kind, problem) && suits_class(sandbox, kind, problem) &&
           suits_what_is_open(sandbox, kind, problem) && suits_game(sandbox, kind, problem);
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
        (action_changes_run(kind) || action_starts_step(kind) || kind == ACTION_ROUND)) {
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

/* Which animal a guest may drive is the server's to say, and a hosted world's locks the host's. */
static bool is_unlocked(const struct sandbox *sandbox, enum actor actor,
                        const struct action *action, struct problem *problem)
{
    if (sandbox->kind == SANDBOX_LESSON) {
        return attempt_permits(sandbox_attempt(sandbox), action, problem);
    }
    if (sandbox->kind != SANDBOX_OWN || !action_edits_world(action->kind) ||
        (actor != ACTOR_OWNER && action->kind == ACTION_DRIVE)) {
        return true;
    }
    const struct run *run =
        sandbox_run_on(sandbox, actor == ACTOR_OWNER ? sandbox->side : SIDE_MAIN);
    return locks_permit(sandbox_locks(sandbox), run->world, action, problem);
}

bool sandbox_permits(const struct sandbox *sandbox, enum actor actor, const struct action *action,
                     struct problem *problem)
{
    if (!sandbox_offers(sandbox, actor, action->kind, problem) ||
        !is_possible_now(sandbox, action->kind, problem) ||
        !is_unlocked(sandbox, actor, action, problem)) {
        return false;
    }
    if (!action_changes_run(action->kind)) {
        return true;
    }
    if (actor != ACTOR_OWNER && action_restarts(action)) {
        return FAIL(problem, "%s would restart the world; ask your teacher",
                    action->target.row->name);
    }

    return is_affordable(sandbox, actor, action, problem);
}
