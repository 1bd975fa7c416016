#include "ui/inner_window.h"

#include <stdlib.h>

#include "base/key.h"
#include "base/memory.h"
#include "class/server.h"
#include "sandbox/designs.h"
#include "scene/scene_read.h"
#include "ui/commands.h"
#include "ui/game_panel.h"
#include "ui/input.h"

/* Little enough for thirty seats on one server. */
#define DESIGN_REWIND_BYTES ((size_t)8 << 20)

static struct inner_window *open_window(struct ui *ui, struct seat seat)
{
    inner_window_close(ui);
    struct inner_window *window = NEW(struct inner_window, 1);
    *window = (struct inner_window){seat, .is_shown = true};
    window->seat.is_guest = false;
    window->ui = ui_make(sandbox_make(&window->seat), NULL, NULL);
    window->ui->has_color = ui->has_color;
    ui->inner = window;
    return window;
}

static void run_command(struct ui *ui, const char *command, const char *rest)
{
    char *line = string_print("%s %s", command, rest);
    command_run(ui, (struct running_command){.line = line});
    free(line);
}

void inner_window_watch_trial(struct ui *ui, int run)
{
    const struct experiment *experiment = ui->sandbox->bench.experiment;
    struct seat seat = *ui->sandbox->seat;
    seat.shows_trial = true;
    struct inner_window *window = open_window(ui, seat);
    struct sandbox *sandbox = window->ui->sandbox;
    window->run = run;
    sandbox_open_run(sandbox, sweep_begin_run(&experiment->sweep, run, seat.run_options));
    sandbox->pause_tick = experiment->design.ticks;
    run_command(window->ui, "graph", experiment->measure);
    ui_tell(window->ui, "That very trial, up to tick %d. Esc goes back to the plot.",
            experiment->design.ticks);
}

void inner_window_watch_student(struct ui *ui, const char *user)
{
    struct seat seat = {&ui->server->collection->files, ui->sandbox->seat->clock,
                        ui->sandbox->seat->run_options, .student = ui->sandbox->seat->student,
                        .is_mirror = true};
    struct inner_window *window = open_window(ui, seat);
    watch_begin(&ui->server->watch, user, window->ui->sandbox);
}

bool inner_window_is_watching(const struct ui *ui)
{
    return ui->inner != NULL && ui->inner->seat.is_mirror;
}

/* The home folder has the later design, if it has one. A first entry is named after its student. */
static void bring_back_design(struct ui *inner, const struct client *client,
                              const struct text *entry)
{
    struct sandbox *sandbox = inner->sandbox;
    bool is_at_home = sandbox->game.record.design.count > 0;
    designs_recall(sandbox);
    struct problem problem;
    if (!is_at_home && entry->length > 0 &&
        !designs_take_entry(sandbox, "entry", entry, &problem)) {
        ui_warn(inner, "Your last design does not fit this arena: %s", problem.text);
    }
    const struct setup *setup = sandbox_setup(sandbox);
    if (setup->species[challenge_entrant(sandbox_challenge(sandbox), setup)].look.label[0] ==
        '\0') {
        struct status_message message = inner->message;
        run_command(inner, "name", client->seat.student.name);
        inner->message = message;
    }
    log_forbid_undo(&sandbox->own->log);
}

static bool is_for_this_arena(const struct ui *ui)
{
    return ui->inner != NULL && ui->inner->seat.sends_entry &&
           string_equal(text_string(&ui->inner->arena), text_string(&ui->client->arena.preset));
}

bool inner_window_design(struct ui *ui)
{
    const struct guest_arena *arena = &ui->client->arena;
    if (is_for_this_arena(ui)) {
        ui->inner->is_shown = true;
        return true;
    }
    struct text last_design = {0};
    if (ui->inner != NULL && ui->inner->seat.sends_entry) {
        designs_spell_entry(ui->inner->ui->sandbox, &last_design, &(struct problem){0});
    }
    struct scene scene;
    struct report report = {0};
    bool good =
        scene_read_text(&scene, arena->name != NULL ? arena->name : "", &arena->preset, &report) &&
        scene.challenge.entrant[0] != '\0';
    if (good) {
        struct seat seat = *ui->sandbox->seat;
        seat.sends_entry = true;
        seat.rewind_bytes = DESIGN_REWIND_BYTES;
        struct inner_window *window = open_window(ui, seat);
        text_copy_if_new(&window->arena, &arena->preset);
        sandbox_open_run(window->ui->sandbox, run_begin(&scene, seat.run_options));
        bring_back_design(window->ui, ui->client,
                          last_design.length > 0 ? &last_design : &arena->entry);
        inner_window_follow_class(ui);
    }
    scene_free(&scene);
    report_free(&report);
    text_free(&last_design);
    return good || ui_warn(ui, "The class is in no arena that this shoal can open.");
}

void inner_window_follow_class(struct ui *ui)
{
    struct guest_arena *arena = &ui->client->arena;
    if (ui->inner == NULL || !ui->inner->seat.sends_entry) {
        return;
    }
    bool has_ended = ui->client->guest.is_in && ui->sandbox->kind != SANDBOX_HOSTED;
    if (!is_for_this_arena(ui) || has_ended) {
        ui->inner->is_shown = false;
        return;
    }
    struct ui *inner = ui->inner->ui;
    struct game *game = &inner->sandbox->game;
    if (game->unsent_entry != NULL) {
        guest_arena_send(arena, &ui->client->guest, game->unsent_entry);
        free(game->unsent_entry);
        game->unsent_entry = NULL;
    }
    inner->game.class_arena = arena;
}

struct ui *inner_window_shown(const struct ui *ui)
{
    return ui->inner != NULL && ui->inner->is_shown ? ui->inner->ui : NULL;
}

void inner_window_close(struct ui *ui)
{
    struct inner_window *window = ui->inner;
    if (inner_window_is_watching(ui)) {
        watch_end(&ui->server->watch);
    }
    if (window != NULL) {
        struct sandbox *sandbox = window->ui->sandbox;
        ui_free(window->ui);
        sandbox_free(sandbox);
        text_free(&window->arena);
        free(window->changes);
    }
    free(window);
    ui->inner = NULL;
}

static bool has_something_open(const struct ui *ui)
{
    return ui->prompt.kind != PROMPT_CLOSED || ui->menu.title != NULL || ui->panel != PANEL_NONE ||
           ui->pointer.state != POINTER_HIDDEN || ui->sandbox->job.kind != JOB_NONE ||
           ui->is_full || ui->editor.is_open || ui->bench.page != BENCH_CLOSED;
}

bool inner_window_needs_key(const struct ui *ui, int key)
{
    const struct ui *inner = ui->inner->ui;
    /* A step may open an instrument by itself, and that must not cost the teacher a key. */
    bool closes_list = key == PRESS_ESCAPE && (inner->panel == PANEL_SETTINGS || inner->is_full);
    return closes_list || inner->prompt.kind != PROMPT_CLOSED || inner->editor.is_open ||
           (inner->menu.title != NULL && inner->sandbox->seat->is_mirror);
}

void inner_window_press(struct ui *ui, int key)
{
    struct ui *inner = ui->inner->ui;
    if (key == PRESS_ESCAPE && !has_something_open(inner)) {
        inner->wants_quit = true;
    } else {
        ui_press(inner, key);
    }
    if (inner->wants_quit && !ui->inner->seat.sends_entry) {
        inner_window_close(ui);
    } else if (inner->wants_quit) {
        inner->wants_quit = false;
        ui->inner->is_shown = false;
        game_panel_measure(inner);
        if (!game_panel_is_sent(inner)) {
            ui_warn(ui,
                    "The class does not have this design yet. Press Enter, and then s to send it.");
        }
    }
}

bool inner_window_pass_time(struct ui *ui, double seconds)
{
    struct ui *inner = ui->inner->ui;
    bool was_paused = inner->sandbox->paused;
    bool is_new = !ui->sandbox->is_held && ui_pass_time(inner, seconds);
    if (!was_paused && ui->inner->seat.shows_trial &&
        sandbox_run(inner->sandbox)->world->tick == inner->sandbox->pause_tick) {
        ui_tell(inner, "The trial ended here. Esc goes back to the plot.");
    }
    return is_new;
}
