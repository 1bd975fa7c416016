#include "ui/trial_window.h"

#include "base/key.h"
#include "base/memory.h"
#include "ui/commands.h"
#include "ui/input.h"

void trial_window_open(struct ui *ui, int run)
{
    const struct experiment *experiment = ui->sandbox->bench.experiment;
    struct trial_window *window = NEW(struct trial_window, 1);
    *window = (struct trial_window){run, .seat = *ui->sandbox->seat};
    window->seat.shows_trial = true;
    struct sandbox *sandbox = sandbox_make(&window->seat);
    window->ui = ui_make(sandbox, NULL, NULL);
    window->ui->has_color = ui->has_color;
    sandbox_open_run(sandbox, sweep_begin_run(&experiment->sweep, run, window->seat.run_options));
    sandbox->pause_tick = experiment->design.ticks;
    char *graph = string_print("graph %s", experiment->measure);
    command_run(window->ui, (struct running_command){.line = graph});
    free(graph);
    ui_tell(window->ui, "That very trial, up to tick %d. Esc goes back to the plot.",
            experiment->design.ticks);
    trial_window_close(ui);
    ui->bench.watched = window;
}

void trial_window_close(struct ui *ui)
{
    struct trial_window *window = ui->bench.watched;
    if (window != NULL) {
        struct sandbox *sandbox = window->ui->sandbox;
        ui_free(window->ui);
        sandbox_free(sandbox);
    }
    free(window);
    ui->bench.watched = NULL;
}

static bool has_something_open(const struct ui *ui)
{
    return ui->prompt.kind != PROMPT_CLOSED || ui->menu.title != NULL || ui->panel != PANEL_NONE ||
           ui->pointer.state != POINTER_HIDDEN || ui->sandbox->job.kind != JOB_NONE || ui->is_full;
}

void trial_window_press(struct ui *ui, int key)
{
    struct ui *inner = ui->bench.watched->ui;
    if (key == PRESS_ESCAPE && !has_something_open(inner)) {
        inner->wants_quit = true;
    } else {
        ui_press(inner, key);
    }
    if (inner->wants_quit) {
        trial_window_close(ui);
    }
}

bool trial_window_pass_time(struct ui *ui, double seconds)
{
    struct ui *inner = ui->bench.watched->ui;
    bool was_paused = inner->sandbox->paused;
    bool is_new = !ui->sandbox->is_held && ui_pass_time(inner, seconds);
    if (!was_paused && sandbox_run(inner->sandbox)->world->tick == inner->sandbox->pause_tick) {
        ui_tell(inner, "The trial ended here. Esc goes back to the plot.");
    }
    return is_new;
}
