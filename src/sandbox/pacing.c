#include "sandbox/pacing.h"

#include "run/rewind.h"
#include "sandbox/bench.h"
#include "sandbox/game.h"
#include "sandbox/instruments.h"
#include "sandbox/lesson_session.h"
#include "sandbox/mirror.h"
#include "sandbox/run_changes.h"

/* Ticks may take this long before keys and drawing get their turn. */
#define SLICE_SECONDS 0.1

/* A tick that takes longer is given up, so that undo and quit still answer. */
#define LONGEST_TICK_SECONDS 1.5

/* A lesson that is left running would fill its journal, and use a shared server for nobody. */
#define IDLE_SECONDS 240

/* Keeps rounding from giving one frame no tick and the next one two. */
#define ALMOST_A_TICK (1 - 1e-6)

static double now(const struct sandbox *sandbox)
{
    return sandbox->seat->clock->seconds();
}

static bool is_running(const struct sandbox *sandbox)
{
    return !sandbox->paused && !sandbox->is_held && !sandbox->seat->is_mirror &&
           sandbox_run(sandbox) != NULL;
}

bool sandbox_is_moving(const struct sandbox *sandbox)
{
    return sandbox->job.kind != JOB_NONE || is_running(sandbox) ||
           sandbox_graphs_lack_past(sandbox) || bench_has_work(sandbox) ||
           mirror_moves_left(sandbox) > 0;
}

static void halt(struct sandbox *sandbox, const char *why)
{
    sandbox->paused = true;
    sandbox->owed_ticks = 0;
    sandbox->job.left = 0;
    sandbox_say(sandbox, SANDBOX_WARNING, "%s", why);
}

static void tell_news(struct sandbox *sandbox, const struct run *run, int timeline_done)
{
    sandbox->settings_revision += run->timeline_done > timeline_done;
    if (run->timeline_done > timeline_done && !sandbox_hides_rules(sandbox)) {
        sandbox_say(sandbox, SANDBOX_NOTE, "The timeline has set %s",
                    run->scene.timeline[run->timeline_done - 1].change);
    }
    if (news_gather(&sandbox->news, run->world)) {
        sandbox_say(sandbox, SANDBOX_WARNING, "%s", sandbox->news.text);
    }
}

struct deadline {
    const struct clock *clock;
    double seconds;
};

static bool is_past(const void *context)
{
    const struct deadline *deadline = context;
    return deadline->clock->seconds() > deadline->seconds;
}

static bool step_in_time(struct sandbox *sandbox, struct run *run)
{
    struct deadline deadline = {
        sandbox->seat->clock, now(sandbox) + ldexp(LONGEST_TICK_SECONDS, sandbox->ticks_given_up)};
    struct interruption interruption = {sandbox->seat->is_unattended ? NULL : is_past, &deadline};
    if (run_try_step(run, interruption)) {
        return true;
    }
    sandbox->ticks_given_up++;
    halt(sandbox, "One tick of this world takes too long. Press u to undo your change, or space to "
                  "wait twice as long.");
    return false;
}

static bool step_own_runs(struct sandbox *sandbox)
{
    if (!step_in_time(sandbox, sandbox->own)) {
        return false;
    }
    if (sandbox->twin != NULL && !step_in_time(sandbox, sandbox->twin)) {
        run_rewind(sandbox->own, sandbox->twin->world->tick);
        return false;
    }
    return true;
}

/* A lesson's world is limited in cost, so its ticks need no deadline. */
static bool step_lesson(struct sandbox *sandbox)
{
    if (!session_tick(sandbox)) {
        halt(sandbox, ATTEMPT_IS_FULL);
        return false;
    }
    if (sandbox->twin != NULL) {
        run_step(sandbox->twin);
    }
    return true;
}

void sandbox_tick(struct sandbox *sandbox)
{
    const struct run *run = sandbox_run_on(sandbox, SIDE_MAIN);
    int timeline_done = run->timeline_done;
    if (sandbox->kind == SANDBOX_LESSON ? step_lesson(sandbox) : step_own_runs(sandbox)) {
        tell_news(sandbox, run, timeline_done);
        sandbox->paused |= run->world->tick == sandbox->pause_tick;
        sandbox_announce(sandbox, SANDBOX_TICKED);
    }
}

static void advance_job(struct sandbox *sandbox)
{
    struct job *job = &sandbox->job;
    if (job->kind == JOB_STEP) {
        job->left--;
        sandbox_tick(sandbox);
    } else if (job->kind == JOB_REWIND) {
        job->left = sandbox_advance_rewind(sandbox, job->tick);
    } else if (job->kind == JOB_ROUND) {
        job->left = game_advance_round(sandbox);
    } else {
        job->left = session_advance_replay(sandbox);
    }
    job->total = job->left > job->total ? job->left : job->total;
}

void sandbox_stop_job(struct sandbox *sandbox)
{
    enum job_kind kind = sandbox->job.kind;
    sandbox->job = (struct job){.kind = JOB_NONE};
    if (kind == JOB_REPLAY) {
        session_end_replay(sandbox);
    } else if (kind == JOB_ROUND) {
        game_end_round(sandbox);
    }
}

static void do_slice(struct sandbox *sandbox)
{
    double until = now(sandbox) + SLICE_SECONDS;
    do {
        advance_job(sandbox);
    } while (sandbox->job.left > 0 && now(sandbox) < until);
    if (sandbox->job.left <= 0) {
        sandbox_stop_job(sandbox);
    }
}

void sandbox_start_job(struct sandbox *sandbox, struct job job)
{
    sandbox->job = job;
    sandbox->job.total = job.left;
    do_slice(sandbox);
}

static bool run_owed_ticks(struct sandbox *sandbox, double seconds)
{
    const struct setup *setup = &sandbox_run_on(sandbox, SIDE_MAIN)->world->setup;
    sandbox->owed_ticks += seconds * ldexp(setup->wall.ticks_per_second, sandbox->speed);
    bool any = sandbox->owed_ticks > ALMOST_A_TICK;
    double until = now(sandbox) + SLICE_SECONDS;
    while (sandbox->owed_ticks > ALMOST_A_TICK) {
        sandbox_tick(sandbox);
        /* A world too large for its speed runs slower. It never skips a tick. */
        bool goes_on = now(sandbox) < until && !sandbox->paused;
        sandbox->owed_ticks = goes_on ? sandbox->owed_ticks - 1 : 0;
    }
    return any;
}

bool sandbox_pass_time(struct sandbox *sandbox, double seconds)
{
    if (sandbox->job.kind != JOB_NONE) {
        do_slice(sandbox);
        return true;
    }
    if (!sandbox_is_moving(sandbox)) {
        return false;
    }
    if (mirror_moves_left(sandbox) > 0) {
        mirror_advance(sandbox);
    }
    instruments_age(&sandbox->instruments, seconds);
    sandbox_fill_graphs(sandbox);
    bool has_trials = bench_has_work(sandbox);
    if (has_trials) {
        bench_work(sandbox);
    }
    if (!is_running(sandbox)) {
        return true;
    }
    bool any = run_owed_ticks(sandbox, seconds);
    sandbox->idle_seconds += seconds;
    if (sandbox->kind == SANDBOX_LESSON && sandbox->idle_seconds > IDLE_SECONDS) {
        sandbox->paused = true;
        sandbox_say(sandbox, SANDBOX_NOTE, "Paused while you were away. Press space to run on.");
    }
    return any || has_trials || sandbox->paused;
}
