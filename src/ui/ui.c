#include "ui/ui.h"

#include "base/memory.h"
#include "lesson/locks.h"
#include "ui/bench_form.h"
#include "ui/camera_commands.h"
#include "ui/driving.h"
#include "ui/inner_window.h"
#include "ui/lesson_commands.h"
#include "ui/menu_lists.h"
#include "ui/update.h"
#include "ui/view_commands.h"

#define MESSAGE_SECONDS 5

static void set_message(struct ui *ui, bool is_warning, const char *format, va_list arguments)
    PRINTS(3, 0);

static void set_message(struct ui *ui, bool is_warning, const char *format, va_list arguments)
{
    ui->message = (struct status_message){.is_warning = is_warning};
    vsnprintf(ui->message.text, sizeof ui->message.text, format, arguments);
}

void ui_tell(struct ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_message(ui, false, format, arguments);
    va_end(arguments);
}

bool ui_warn(struct ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_message(ui, true, format, arguments);
    va_end(arguments);
    return false;
}

bool ui_ask(struct ui *ui, const char *question)
{
    prompt_ask(&ui->prompt, question, ui->command.line != NULL ? ui->command.line : "");
    return false;
}

bool ui_refuse(struct ui *ui, const struct problem *problem)
{
    struct problem shown = *problem;
    if (problem->kind == PROBLEM_UNCONFIRMED) {
        return ui_ask(ui, problem->text);
    }
    if (problem->kind == PROBLEM_UNLISTED_NAME) {
        problem_advise(&shown, "Tab at the prompt lists the names");
    }
    return ui_warn(ui, "%s", shown.text);
}

void ui_age_message(struct ui *ui, double seconds)
{
    ui->message.seconds += seconds;
    if (ui->message.seconds > MESSAGE_SECONDS && !ui->message.is_warning &&
        !ui->message.is_instruction) {
        ui->message.text[0] = '\0';
    }
}

bool ui_apply(struct ui *ui, struct action action)
{
    struct problem problem;
    action.is_confirmed = ui->command.is_confirmed;
    return sandbox_apply(ui->sandbox, sandbox_actor(ui->sandbox), &action, &problem) ||
           ui_refuse(ui, &problem);
}

bool ui_may(struct ui *ui, enum action_kind kind)
{
    struct problem problem;
    return sandbox_offers(ui->sandbox, sandbox_actor(ui->sandbox), kind, &problem) ||
           ui_refuse(ui, &problem);
}

void ui_open_panel(struct ui *ui, enum panel panel)
{
    if (ui->panel == PANEL_INSPECTOR && panel != PANEL_INSPECTOR) {
        camera_restore(ui, ui->camera_before);
    }
    if (ui->panel != PANEL_INSPECTOR) {
        ui->camera_before = ui->camera;
    }
    ui->panel = panel;
    ui->is_full &= panel == PANEL_NONE;
    ui->graph.is_large &= panel == PANEL_NONE;
    ui->table.is_large &= panel == PANEL_NONE;
}

bool ui_is_allowed(const struct ui *ui, enum action_kind kind)
{
    struct problem problem;
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    struct locks locks = sandbox_locks(ui->sandbox);
    bool is_locked = action_edits_world(kind) && locks.challenge != NULL &&
                     ui->sandbox->kind != SANDBOX_HOSTED &&
                     (kind == ACTION_SET || !locks_offer(locks, kind));
    return sandbox_offers(ui->sandbox, sandbox_actor(ui->sandbox), kind, &problem) && !is_locked &&
           (attempt == NULL || attempt_offers(attempt, kind, &problem));
}

const struct standings *ui_standings(const struct ui *ui)
{
    if (ui->server != NULL) {
        return ui->server->arena != NULL && arena_is_open(ui->server->arena)
                   ? &ui->server->arena->standings
                   : NULL;
    }
    bool has_arena = ui->sandbox->kind == SANDBOX_HOSTED && ui->client->arena.standings.round > 0;
    return has_arena ? &ui->client->arena.standings : NULL;
}

void ui_close_editor(struct ui *ui)
{
    editor_close(&ui->editor,
                 ui->sandbox->kind != SANDBOX_EMPTY ? sandbox_setup(ui->sandbox) : NULL);
}

const char *ui_paint(const struct ui *ui)
{
    const char *scene_paint = sandbox_setup(ui->sandbox)->wall.paint;
    return string_equal(ui->looks.scene_paint, scene_paint) ? ui->looks.paint : scene_paint;
}

bool ui_has_wakes(const struct ui *ui)
{
    bool scene_wakes = sandbox_setup(ui->sandbox)->wall.wakes;
    return ui->looks.scene_wakes == scene_wakes ? ui->looks.wakes : scene_wakes;
}

void ui_yield_looks(struct ui *ui, const struct target *target)
{
    const struct wall_settings *wall = &sandbox_setup(ui->sandbox)->wall;
    const void *place = target_place(sandbox_setup(ui->sandbox), target);
    if (place == &wall->paint) {
        snprintf(ui->looks.paint, sizeof ui->looks.paint, "%s", wall->paint);
    } else if (place == &wall->wakes) {
        ui->looks.wakes = wall->wakes;
    }
}

const struct snapshot *ui_fresh_snapshot(struct ui *ui)
{
    sandbox_take_snapshots(ui->sandbox);
    return &ui->sandbox->snapshots[ui->sandbox->side];
}

static void forget_graph(struct ui *ui)
{
    free(ui->graph.subject);
    ui->graph = (struct graph_view){0};
}

/* Forgets all that belonged to the world before. */
static void reset_view(struct ui *ui)
{
    ui->view_resets++;
    for (int side = 0; side < SIDES; side++) {
        if (ui->animations[side] != NULL) {
            animation_free(ui->animations[side]);
        }
        ui->animations[side] = animation_make();
    }
    ui_forget_measures(ui);
    forget_graph(ui);
    ui_close_editor(ui);
    if (ui->inner != NULL && ui->inner->seat.shows_trial) {
        inner_window_close(ui);
    }
    ui->driving = (struct driving_view){0};
    ui->bench = (struct bench_view){.dot = NO_DOT};
    ui->camera = (struct camera){0};
    ui->measures[SIDE_TWIN].camera = ui->camera;
    ui->pointer.state = POINTER_HIDDEN;
    ui->is_full = false;
    ui->has_swapped_twin = false;
    ui->panel = PANEL_NONE;
    ui->overlay = OVERLAY_NONE;
    ui->lesson = (struct lesson_view){.choice = NO_CHOICE};
    ui->message.text[0] = '\0';
    if (ui->prompt.kind == PROMPT_SENTENCE) {
        prompt_close(&ui->prompt);
    }
    tuner_free(&ui->tuner);
    ui->tuner = (struct tuner){.species = EVERY_SPECIES};
    tuner_refresh(&ui->tuner, ui->sandbox);
}

static void show_opened(struct ui *ui)
{
    reset_view(ui);
    ui->inspected = 0;
    ui->looks = (struct own_looks){0};
    menu_close(&ui->menu);
    driving_find_animal(ui);
    if (ui->sandbox->kind == SANDBOX_EMPTY && !ui->sandbox->seat->only_hosts &&
        !ui->sandbox->seat->is_mirror) {
        menu_open_lessons(ui);
    }
}

static void show_step(struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    const struct step *step = attempt_step(attempt);
    reset_view(ui);
    ui->inspected = step->scene == NULL ? ui->inspected : 0;
    driving_find_animal(ui);
    bool shows_why =
        attempt_phase(attempt) > PHASE_ROUND && step->why[0] != '\0' && !attempt->record.finished;
    ui->lesson.scroll_to_end = attempt_phase(attempt) == PHASE_ANSWER || shows_why;
    for (int i = 0; i < step->show_count && !attempt->record.finished; i++) {
        view_show(ui, &step->shows[i]);
    }
    lesson_open_box_if_due(ui);
}

static void show_phase(struct ui *ui)
{
    /* A refusal such as "this step is not done yet" is about the phase that is over. */
    if (ui->message.is_warning) {
        ui->message.text[0] = '\0';
    }
    ui->lesson.scroll_to_end = true;
    ui->is_full = false;
    ui->pointer.state = POINTER_HIDDEN;
}

static void show_change(struct ui *ui)
{
    driving_find_animal(ui);
    tuner_refresh(&ui->tuner, ui->sandbox);
    if (ui->bench.page != BENCH_CLOSED) {
        form_check(ui);
    }
    /* A guest has lost the controls. */
    if (sandbox_actor(ui->sandbox) == ACTOR_GUEST && ui->panel == PANEL_SETTINGS) {
        ui->panel = PANEL_NONE;
    }
    if (sandbox_actor(ui->sandbox) == ACTOR_GUEST) {
        ui_close_editor(ui);
    }
}

static void hear(void *context, enum sandbox_event event, const char *text)
{
    struct ui *ui = context;
    switch (event) {
    case SANDBOX_LEAVING:
        lesson_close_box(ui);
        break;
    case SANDBOX_OPENED:
        show_opened(ui);
        break;
    case SANDBOX_STEP:
        show_step(ui);
        break;
    case SANDBOX_WATCHED:
        /* What was watched must not shrink into a corner of the graph while the student reads about
         * it. */
        ui_apply(ui,
                 (struct action){ACTION_PAUSE, .number = ui->graph.open || ui->sandbox->paused});
        show_phase(ui);
        break;
    case SANDBOX_PHASE:
        show_phase(ui);
        break;
    case SANDBOX_HANDED_IN:
        ui->lesson.awaits_receipt = true;
        ui_tell(ui, "Your work is on its way to %s.", ui->client->guest.host_name);
        break;
    case SANDBOX_CHANGED:
        show_change(ui);
        break;
    case SANDBOX_TWIN:
        tuner_refresh(&ui->tuner, ui->sandbox);
        ui->has_swapped_twin = false;
        break;
    case SANDBOX_SCORED:
        ui->is_full = false;
        break;
    case SANDBOX_STEERED:
    case SANDBOX_TICKED:
        break;
    case SANDBOX_NOTE:
    case SANDBOX_INSTRUCTION:
        ui_tell(ui, "%s", text);
        ui->message.is_instruction = event == SANDBOX_INSTRUCTION;
        break;
    case SANDBOX_WARNING:
        ui_warn(ui, "%s", text);
        break;
    }
}

struct ui *ui_make(struct sandbox *sandbox, struct server *server, struct client *client)
{
    struct ui *ui = NEW(struct ui, 1);
    *ui = (struct ui){sandbox, server, client, .has_color = true,
                      .board.open = sandbox->seat->only_hosts};
    sandbox->listener = (struct sandbox_listener){ui, hear};
    reset_view(ui);
    return ui;
}

void ui_free(struct ui *ui)
{
    if (ui == NULL) {
        return;
    }
    lesson_close_box(ui);
    ui->sandbox->listener = (struct sandbox_listener){0};
    for (int side = 0; side < SIDES; side++) {
        animation_free(ui->animations[side]);
    }
    ui_forget_measures(ui);
    tuner_free(&ui->tuner);
    forget_graph(ui);
    menu_close(&ui->menu);
    prompt_free(&ui->prompt);
    editor_free(&ui->editor);
    inner_window_close(ui);
    free(ui->waiting_keys);
    free(ui);
}
