#include "plain/command_handlers.h"

#include <stdlib.h>

#include "base/key.h"
#include "plain/game_words.h"
#include "plain/help.h"
#include "plain/rule_lines.h"
#include "plain/scenery_words.h"
#include "plain/sentence.h"
#include "plain/setting_words.h"
#include "sandbox/experiment_words.h"
#include "sim/driving.h"
#include "sim/own/rulebook.h"
#include "ui/commands.h"
#include "ui/inner_window.h"
#include "ui/update.h"
#include "ui/view_commands.h"

#define USUAL_RUN_SECONDS 5 /* as a screen would take for them */
#define LONGEST_RUN 1000000 /* ticks */

static bool run_on_screen(const struct call *call)
{
    return command_run(call->window, call->command);
}

static void repeat_instruments(struct narration *narration)
{
    narration->owes_description = true;
    narration_repeat(narration, TOPIC_OVERLAY);
    narration_repeat(narration, TOPIC_GRAPH);
    narration_repeat(narration, TOPIC_INSPECTOR);
}

bool plain_describe(const struct call *call)
{
    struct ui *window = call->window;
    struct problem problem;
    if (!ui_may(window, ACTION_LOOK)) {
        return false;
    }
    if (*call->rest == '\0') {
        repeat_instruments(&call->conversation->narration);
        return true;
    }
    ui_measure(window);
    return describe_part(&call->conversation->output, window, call->rest, &problem) ||
           ui_refuse(window, &problem);
}

bool plain_repeat(const struct call *call)
{
    narration_repeat_all(&call->conversation->narration);
    lines_free(&call->conversation->narration.said_of_class);
    return call->window->menu.title != NULL || ui_may(call->window, ACTION_LOOK);
}

/* To the end of a watch or a trial, or for as long as a goal should need. */
static int64_t usual_run(const struct sandbox *sandbox)
{
    const struct attempt *attempt = sandbox_attempt(sandbox);
    const struct world *world = sandbox_run(sandbox)->world;
    if (attempt != NULL && attempt_phase(attempt) == PHASE_WATCH) {
        return attempt_step(attempt)->wait;
    }
    if (attempt != NULL && attempt_phase(attempt) == PHASE_GOAL) {
        return attempt_step(attempt)->within;
    }
    if (sandbox->pause_tick > world->tick) {
        return sandbox->pause_tick - world->tick;
    }
    return (int64_t)ceil(USUAL_RUN_SECONDS * (double)world->setup.wall.ticks_per_second);
}

bool plain_run(const struct call *call)
{
    struct ui *window = call->window;
    const struct attempt *attempt = sandbox_attempt(window->sandbox);
    struct problem problem;
    if (window->sandbox->kind == SANDBOX_HOSTED) {
        say(&call->conversation->output, "Your teacher's world runs by itself.");
        repeat_instruments(&call->conversation->narration);
        return true;
    }
    if (window->bench.page == BENCH_FORM && *call->rest == '\0') {
        return command_run(window, (struct running_command){.line = "experiment run"});
    }
    if (!ui_may(window, ACTION_STEP)) {
        return false;
    }
    struct running running = {usual_run(window->sandbox),
                              .phase = attempt != NULL ? attempt_phase(attempt) : PHASE_DONE};
    if (*call->rest != '\0' &&
        !number_read_whole(call->rest, 1, LONGEST_RUN, &running.ticks, &problem)) {
        return ui_refuse(window, &problem);
    }
    running.had_game_ended = window->sandbox->game.has_ended;
    call->conversation->running = running;
    narration_repeat(&call->conversation->narration, TOPIC_NEXT_MOVE);
    return true;
}

/* On a screen Enter also gives an answer, opens a box and starts time. Here each has a command. */
bool plain_next(const struct call *call)
{
    struct ui *window = call->window;
    const struct attempt *attempt = sandbox_attempt(window->sandbox);
    if (attempt == NULL || attempt_phase(attempt) == PHASE_DONE || attempt_is_lost(attempt)) {
        return run_on_screen(call);
    }
    narration_repeat(&call->conversation->narration, TOPIC_NEXT_MOVE);
    return ui_warn(window, "This step is not done yet. skip leaves it for later.");
}

/* What Esc would close first. NULL for nothing, or for an inner window itself. */
static const char *what_is_open(const struct call *call)
{
    const struct ui *window = call->window;
    if (window->editor.is_open) {
        return "rule";
    }
    if (window->bench.page != BENCH_CLOSED) {
        return "experiment";
    }
    if (window->panel == PANEL_INSPECTOR) {
        return "inspector";
    }
    if (window != call->conversation->ui) {
        return NULL;
    }
    if (window->graph.open) {
        return "graph";
    }
    return window->overlay != OVERLAY_NONE ? "overlay" : NULL;
}

bool plain_close(const struct call *call)
{
    struct ui *window = call->window;
    const char *open = what_is_open(call);
    if (open == NULL && window == call->conversation->ui) {
        return ui_warn(window, "Nothing is open to close. quit leaves shoal.");
    }
    /* Esc would first put away the teacher's notes, which have been read out. */
    while (window->client != NULL && client_put_note_away(window->client)) {
    }
    if (window->editor.is_open &&
        *setup_rule_text(sandbox_setup(window->sandbox), window->editor.name) != '\0') {
        say(&call->conversation->output,
            "You have stopped writing, and the rule stays. %s=off switches it off.",
            window->editor.name);
    } else if (open != NULL) {
        say(&call->conversation->output, "The %s is put away.", open);
    }
    ui_press(call->conversation->ui, PRESS_ESCAPE);
    return true;
}

/* On a screen the bare command closes what is open. A listener wants to hear it again. */
static bool open_or_repeat(const struct call *call, bool is_open, enum topic topic)
{
    bool is_done = is_open || run_on_screen(call);
    if (is_done) {
        narration_repeat(&call->conversation->narration, topic);
    }
    return is_done;
}

bool plain_graph(const struct call *call)
{
    return open_or_repeat(call, *call->rest == '\0' && call->window->graph.open, TOPIC_GRAPH);
}

bool plain_inspect(const struct call *call)
{
    bool is_open = call->window->panel == PANEL_INSPECTOR;
    return open_or_repeat(call, *call->rest == '\0' && is_open, TOPIC_INSPECTOR);
}

bool plain_experiment(const struct call *call)
{
    struct ui *window = call->window;
    if (!run_on_screen(call)) {
        return false;
    }
    if (*call->rest == '\0' || window->sandbox->bench.is_running) {
        narration_repeat(&call->conversation->narration, TOPIC_BENCH);
    }
    if (inner_window_shown(window) != NULL) {
        char *words =
            experiment_describe_trial(window->sandbox->bench.experiment, window->inner->run);
        say(&call->conversation->output, "Trial %d had %s. Type run to go through it.",
            window->inner->run + 1, words);
        free(words);
    }
    return true;
}

bool plain_rule(const struct call *call)
{
    return open_or_repeat(call, false, TOPIC_EDITOR);
}

bool plain_run_rule(const struct call *call)
{
    narration_repeat_last(&call->conversation->narration, TOPIC_EDITOR);
    rule_lines_run(call->window);
    return true;
}

bool plain_example(const struct call *call)
{
    return plain_rule(call) && plain_run_rule(call);
}

bool plain_examples(const struct call *call)
{
    describe_rule_examples(&call->conversation->output);
    return true;
}

bool plain_words(const struct call *call)
{
    describe_rule_words(&call->conversation->output, call->rest);
    return true;
}

bool plain_settings(const struct call *call)
{
    struct ui *window = call->window;
    int said = call->conversation->output.count;
    if (sandbox_locks(window->sandbox).challenge != NULL &&
        sandbox_actor(window->sandbox) != ACTOR_GUEST) {
        describe_controls(&call->conversation->output, window);
    } else if (ui_may(window, ACTION_READ_SETTINGS)) {
        describe_settings(&call->conversation->output, window, call->rest);
    } else {
        return false;
    }
    return call->conversation->output.count > said ||
           ui_warn(window, "There is no setting to change here.");
}

bool plain_arrow(const struct call *call)
{
    bool is_done = run_on_screen(call);
    bool is_nudge = string_starts_with(call->command.line, "nudge");
    if (is_done && is_nudge && sandbox_hides_rules(call->window->sandbox)) {
        say(&call->conversation->output, "You have %s it. Its value stays hidden.",
            *call->rest == '-' ? "lowered" : "raised");
    } else if (is_done) {
        describe_chosen_setting(&call->conversation->output, call->window);
    }
    return is_done;
}

bool plain_steer(const struct call *call)
{
    struct ui *window = call->window;
    bool is_done = run_on_screen(call);
    if (is_done) {
        say(&call->conversation->output, "Your course is %s.",
            course_names[window->driving.course]);
    }
    return is_done;
}

bool plain_paint(const struct call *call)
{
    call->conversation->narration.owes_description = run_on_screen(call);
    return call->conversation->narration.owes_description;
}

bool plain_tile(const struct call *call)
{
    struct ui *window = call->window;
    if (!ui_may(window, ACTION_LOOK)) {
        return false;
    }
    const struct snapshot *snapshot = ui_fresh_snapshot(window);
    int count = tiles_count(snapshot->wall.tiles);
    int tile = tile_find(snapshot->wall.tiles, call->rest);
    int way = direction_of(call->rest);
    if (tile < 0 && way == 0) {
        return run_on_screen(call);
    }
    window->camera.tile = tile >= 0 ? tile : (window->camera.tile + way + count) % count;
    describe_tile(&call->conversation->output, snapshot, window->camera.tile);
    return true;
}

bool plain_twin(const struct call *call)
{
    int side = call->window->sandbox->side;
    bool is_done = run_on_screen(call);
    if (is_done && call->window->sandbox->side != side && call->window->sandbox->twin != NULL) {
        say(&call->conversation->output,
            "You have changed places: the twin is now your world, and gets your changes.");
        call->conversation->narration.owes_description = true;
        narration_repeat(&call->conversation->narration, TOPIC_CONTROLS);
    }
    return is_done;
}

bool plain_table(const struct call *call)
{
    if (ui_standings(call->conversation->ui) == NULL) {
        return ui_warn(call->window, "That is for a class in an arena.");
    }
    describe_standings(&call->conversation->output, ui_standings(call->conversation->ui));
    return true;
}

/* An inner window is in no class. */
bool plain_in_outer_window(const struct call *call)
{
    return command_run(call->conversation->ui, call->command);
}

/* On a screen, typing :quit in full skips the question about unsaved tuning. Here everything is
 * typed, so it is still asked, except in a lesson, which keeps its progress. */
bool plain_quit(const struct call *call)
{
    struct ui *ui = call->conversation->ui;
    struct running_command command = call->command;
    command.is_typed &= ui->sandbox->kind == SANDBOX_LESSON;
    if (ui->inner != NULL) {
        ui->inner->is_shown = false;
    }
    if (command_run(ui, command)) {
        say(&call->conversation->output, "Goodbye.");
    }
    return ui->wants_quit;
}

bool plain_help(const struct call *call)
{
    describe_help(&call->conversation->output, call->window, call->rest);
    return true;
}

bool plain_refuse_camera(const struct call *call)
{
    return ui_warn(call->window,
                   "That changes only the picture on a screen. For a closer look, type "
                   "describe and a species, a tile or an animal's number.");
}

bool plain_refuse_pace(const struct call *call)
{
    struct ui *window = call->window;
    return ui_may(window, ACTION_SPEED) &&
           ui_warn(window, "Here time passes only when you type run or step.");
}
