#include "plain/conversation.h"

#include <inttypes.h>

#include "plain/sentence.h"
#include "plain/typed_line.h"
#include "sandbox/pacing.h"
#include "sim/season.h"
#include "ui/update.h"

#define PATIENCE_SECONDS 5 /* for a host */
#define MOST_SEASONS_TOLD 4

static double now(const struct conversation *conversation)
{
    return conversation->ui->sandbox->seat->clock->seconds();
}

static void expect_answer(struct conversation *conversation)
{
    conversation->owes_answer = true;
    conversation->waits_until = now(conversation) + PATIENCE_SECONDS;
}

struct conversation conversation_begin(struct ui *ui)
{
    struct conversation conversation = {.ui = ui};
    say(&conversation.output,
        "This is shoal in plain lines. Type help for the commands. Where a text says to press a "
        "key, type its name, such as space or 2, and then Enter.");
    expect_answer(&conversation);
    return conversation;
}

void conversation_free(struct conversation *conversation)
{
    lines_free(&conversation->output);
    narration_free(&conversation->narration);
}

/* Time passes only on `run` and `step`, and a sentence comes on a line and not through a box. */
static void hold_still(struct ui *ui)
{
    struct ui *window = window_in_front(ui);
    ui->sandbox->paused = true;
    window->sandbox->paused = true;
    if (window->prompt.kind == PROMPT_SENTENCE) {
        prompt_close(&window->prompt);
    }
}

static bool has_work(const struct conversation *conversation)
{
    return conversation->running.ticks > 0 || ui_is_moving(conversation->ui);
}

bool conversation_is_busy(const struct conversation *conversation)
{
    return conversation->owes_answer || has_work(conversation);
}

static bool awaits_instruments(const struct conversation *conversation)
{
    const struct ui *ui = conversation->ui;
    const struct lines *said = conversation->narration.said;
    const struct measures *measures = &ui->measures[SIDE_MAIN];
    const struct graph *graph = measures->graph;
    bool lacks_graph =
        graph != NULL && (graph->sample_count == 0 || graph_lacks_past(graph, graph->tick));
    bool lacks_inspection =
        measures->inspection != NULL && measures->inspection->id != ui->inspected &&
        snapshot_find(&ui->sandbox->snapshots[SIDE_MAIN], ui->inspected) != NULL;
    return ui->client->shown_tile != ui->client->guest.tile ||
           (lacks_graph && said[TOPIC_GRAPH].count == 0) ||
           (lacks_inspection && said[TOPIC_INSPECTOR].count == 0);
}

/* A script's next line must not overtake the host's answer to this one. */
static bool awaits_host(const struct conversation *conversation)
{
    struct ui *ui = conversation->ui;
    if (ui->client == NULL || !ui->client->guest.is_in ||
        now(conversation) >= conversation->waits_until) {
        return false;
    }
    if (ui->lesson.awaits_receipt || ui->client->arena.awaits_receipt) {
        return true;
    }
    if (conversation->is_leaving || ui->prompt.awaits_receipt) {
        return !work_keeper_is_safe(&ui->sandbox->keeper);
    }
    return window_in_front(ui)->sandbox->kind == SANDBOX_HOSTED && awaits_instruments(conversation);
}

static bool has_phase_ended(const struct conversation *conversation, const struct sandbox *sandbox)
{
    const struct attempt *attempt = sandbox_attempt(sandbox);
    return sandbox->game.has_ended != conversation->running.had_game_ended ||
           (attempt != NULL && attempt_phase(attempt) != conversation->running.phase);
}

static bool is_lost(const struct sandbox *sandbox)
{
    return sandbox_attempt(sandbox) != NULL && attempt_is_lost(sandbox_attempt(sandbox));
}

/* Each tick is an action of its own, so a pause of the class or a full attempt stops the run. */
static void run_one_tick(struct conversation *conversation)
{
    struct running *running = &conversation->running;
    struct ui *window = window_in_front(conversation->ui);
    if (narration_is_behind(&conversation->narration, conversation->ui)) {
        running->ticks = 0;
        return;
    }
    const struct world *world = sandbox_run(window->sandbox)->world;
    int64_t tick = world->tick;
    int season = season_now(world);
    bool was_lost = is_lost(window->sandbox);
    ui_apply(window, (struct action){ACTION_STEP, .number = 1});
    world = sandbox_run(window->sandbox)->world;
    if (season_now(world) != season && running->seasons_told++ < MOST_SEASONS_TOLD) {
        say(&conversation->output, "At tick %" PRId64 ", %s begins.", world->tick,
            season_names[season_now(world)]);
    }
    bool has_ended = world->tick == tick || has_phase_ended(conversation, window->sandbox) ||
                     (is_lost(window->sandbox) && !was_lost);
    running->ticks = has_ended ? 0 : running->ticks - 1;
    narrate_message(&conversation->output, window);
    if (running->ticks == 0 && running->phase == PHASE_GOAL && !is_lost(window->sandbox)) {
        say(&conversation->output, has_phase_ended(conversation, window->sandbox)
                                       ? "Goal reached."
                                       : "The goal is not met yet.");
    }
}

static void answer(struct conversation *conversation)
{
    struct ui *ui = conversation->ui;
    struct ui *window = window_in_front(ui);
    ui_measure(window);
    ui_measure_graph(window);
    ui_request_instruments(ui);
    if (has_work(conversation) || (conversation->owes_answer && awaits_host(conversation))) {
        return;
    }
    if (!ui->wants_quit) {
        narrate(&conversation->output, &conversation->narration, ui);
    }
    if (conversation->is_silent && conversation->output.count == 0) {
        say(&conversation->output, "Done.");
    }
    conversation->owes_answer = false;
}

void conversation_advance(struct conversation *conversation)
{
    struct ui *ui = conversation->ui;
    ui_serve(ui);
    hold_still(ui);
    if (conversation->running.ticks > 0) {
        run_one_tick(conversation);
    }
    bool is_news = has_work(conversation) || narration_is_behind(&conversation->narration, ui);
    if (is_news && !conversation->owes_answer) {
        expect_answer(conversation);
    }
    ui_pass_time(ui, 0);
    hold_still(ui);
    if (has_work(conversation)) {
        conversation->waits_until = now(conversation) + PATIENCE_SECONDS;
    } else if (conversation->owes_answer || ui->sandbox->kind != SANDBOX_HOSTED) {
        answer(conversation);
    } else {
        /* A shared world wakes us with every frame, so only the class itself is followed. */
        narrate_class(&conversation->output, &conversation->narration, ui);
    }
    conversation->is_silent &= conversation->output.count == 0;
}

static void say_what_takes_time(struct conversation *conversation)
{
    const struct sandbox *sandbox = window_in_front(conversation->ui)->sandbox;
    if (sandbox->bench.is_running) {
        say(&conversation->output, "Running %d trials. That can take up to a minute.",
            sandbox->bench.experiment->sweep.run_count);
    }
}

void conversation_take_line(struct conversation *conversation, const char *line)
{
    if (typed_line_run(conversation, line)) {
        hold_still(conversation->ui);
        expect_answer(conversation);
        say_what_takes_time(conversation);
        conversation->is_silent = conversation->output.count == 0;
    }
}

bool conversation_stop(struct conversation *conversation)
{
    struct ui *window = window_in_front(conversation->ui);
    bool is_working = conversation->running.ticks > 0 || window->sandbox->job.kind != JOB_NONE ||
                      window->sandbox->bench.is_running;
    if (is_working) {
        conversation->running.ticks = 0;
        sandbox_stop_job(window->sandbox);
        ui_apply(window, (struct action){.kind = ACTION_STOP_TRIALS});
        say(&conversation->output, "Stopped.");
    }
    return is_working;
}

void conversation_leave(struct conversation *conversation)
{
    expect_answer(conversation);
    conversation->is_leaving = true;
}

struct waiting conversation_waiting(struct conversation *conversation)
{
    struct waiting waiting = ui_waiting(conversation->ui);
    if (has_work(conversation) || (conversation->owes_answer && !awaits_host(conversation))) {
        waiting.until = now(conversation);
    } else if (conversation->owes_answer) {
        waiting.until = fmin(waiting.until, conversation->waits_until);
    }
    return waiting;
}
