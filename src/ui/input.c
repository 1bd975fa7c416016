#include "ui/input.h"

#include <ctype.h>

#include "base/key.h"
#include "base/memory.h"
#include "sandbox/lesson_session.h"
#include "sandbox/pacing.h"
#include "ui/bench_commands.h"
#include "ui/commands.h"
#include "ui/comments_page.h"
#include "ui/completion.h"
#include "ui/driving.h"
#include "ui/editor_commands.h"
#include "ui/inner_window.h"
#include "ui/keyboard_layouts.h"
#include "ui/keys.h"
#include "ui/lesson_commands.h"
#include "ui/pointer.h"
#include "ui/update.h"

/* After a leap in time, a guest still has to be able to read the message. */
#define LONGEST_FRAME_SECONDS 0.1

static void press_at_question(struct ui *ui, int key)
{
    char *command = string_copy(text_string(&ui->prompt.line));
    prompt_close(&ui->prompt);
    if (key == 'y' || key == 'Y') {
        command_run(ui, (struct running_command){command, .is_confirmed = true});
    } else if (keyboard_advice(key) != NULL) {
        ui_warn(ui, "%s", keyboard_advice(key));
    }
    free(command);
}

static void submit_line(struct ui *ui)
{
    struct prompt *prompt = &ui->prompt;
    char *line = string_copy(text_string(&prompt->line));
    if (prompt->kind == PROMPT_COMMAND) {
        prompt_remember(prompt);
        prompt_close(prompt);
        command_run(ui, (struct running_command){line, .is_typed = true});
    } else if (*string_trim(line) != '\0' && lesson_submit_box(ui, string_trim(line))) {
        prompt_close(prompt);
    }
    free(line);
}

static void press_at_prompt(struct ui *ui, int key)
{
    struct prompt *prompt = &ui->prompt;
    if (prompt->kind == PROMPT_QUESTION) {
        press_at_question(ui, key);
    } else if (key == PRESS_ENTER) {
        submit_line(ui);
    } else if (key == PRESS_ESCAPE) {
        lesson_close_box(ui);
        prompt_close(prompt);
    } else if (key == PRESS_TAB && prompt->kind == PROMPT_COMMAND) {
        complete_line(ui);
    } else if ((key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN) &&
               prompt->kind == PROMPT_SENTENCE) {
        do_scroll(ui, key == PRESS_PAGE_UP ? "up" : "down");
    } else {
        ui->lesson.scroll_to_end |= prompt->kind == PROMPT_SENTENCE;
        if (!prompt_edit(prompt, key)) {
            ui_warn(ui, "There is no room for more.");
        }
    }
}

static void run_key(struct ui *ui, int key)
{
    const struct key_row *row = key_find(ui, key);
    if (row != NULL) {
        command_run(ui, (struct running_command){.line = row->command});
    } else if (keyboard_advice(key) == NULL) {
        ui_tell(ui, "That key does nothing here. Press ? for the keys.");
    }
    /* A key of the digit row may have another meaning, as - has, so that gets the advice too. */
    ui->has_other_digit_row |= row == NULL && keyboard_digit(key) >= 0;
    if (keyboard_advice(key) != NULL && (row == NULL || ui->has_other_digit_row)) {
        ui_warn(ui, "%s", keyboard_advice(key));
    }
}

static void choose_item(struct ui *ui, int item)
{
    char *command = string_copy(ui->menu.items[item].command);
    menu_close(&ui->menu);
    command_run(ui, (struct running_command){.line = command});
    free(command);
}

static bool could_start_formula(int key)
{
    return key < 0x80 && key > 0 && (isalnum(key) || key == '-' || key == '(');
}

static void press_in_menu(struct ui *ui, int key)
{
    struct menu *menu = &ui->menu;
    if (menu->types_into_last && could_start_formula(key)) {
        choose_item(ui, menu->count - 1);
        if (ui->editor.is_open) {
            editor_take_key(ui, key);
        }
        return;
    }
    if (menu_move(menu, key)) {
        return;
    }
    if (key == PRESS_ENTER && menu->count > 0) {
        choose_item(ui, menu->cursor);
    } else if (key == PRESS_ESCAPE || key == PRESS_ENTER ||
               (key == '?' && (menu->takes_keys || ui->editor.is_open))) {
        menu_close(menu);
    } else if (!ui->editor.is_open && (menu->takes_keys || key == 'q' || key == ':' || key == '?' ||
                                       key == 'p' || key == 'l' || key == 'C')) {
        menu_close(menu);
        run_key(ui, key);
    }
}

static bool is_typing(const struct ui *ui)
{
    return ui->prompt.kind == PROMPT_COMMAND || ui->prompt.kind == PROMPT_SENTENCE ||
           (ui->editor.is_open && ui->prompt.kind == PROMPT_CLOSED && ui->menu.title == NULL);
}

static void click(struct ui *ui, struct spot spot)
{
    if (ui->prompt.kind != PROMPT_CLOSED || ui->menu.title != NULL) {
        return;
    }
    if (ui->bench.page != BENCH_CLOSED) {
        bench_click(ui, spot);
    } else {
        pointer_click(ui, spot.column, spot.row);
    }
}

/* Of all the keys, an inner window leaves only those of the class to the screen round it. */
static bool goes_to_inner_window(const struct ui *ui, int key)
{
    if (inner_window_shown(ui) == NULL || ui->prompt.kind != PROMPT_CLOSED) {
        return false;
    }
    bool is_for_class =
        (inner_window_is_watching(ui) || key == HAND_KEY) && key_find(ui, key) != NULL;
    return !is_for_class || inner_window_needs_key(ui, key);
}

static bool raises_hand(const struct ui *ui, int key)
{
    return key == HAND_KEY && !is_typing(ui) && key_find(ui, key) != NULL;
}

/* False if nothing that is open takes the key. */
static bool give_to_open_panel(struct ui *ui, int key)
{
    if (ui->menu.title != NULL) {
        press_in_menu(ui, key);
        return true;
    }
    if (ui->editor.is_open) {
        editor_take_key(ui, key);
        return true;
    }
    return lesson_choose(ui, key) || bench_take_key(ui, key);
}

static void route_key(struct ui *ui, int key)
{
    ui->message.text[0] = '\0';
    ui->sandbox->idle_seconds = 0;
    if (key == PRESS_CONTROL_V) {
        ui_tell(ui, "To paste in a terminal, try Ctrl-Shift-V or a right click.");
    } else if (ui->comments.is_open) {
        comments_page_press(ui, key);
    } else if (goes_to_inner_window(ui, key)) {
        inner_window_press(ui, key);
    } else if (key >= PRESS_CLICK) {
        click(ui, (struct spot){click_column(key), click_row(key)});
    } else if ((key & PRESS_PASTED) != 0 && !is_typing(ui)) {
        ui_tell(ui, "Pasted text goes only where you can type.");
    } else if (ui->prompt.kind != PROMPT_CLOSED) {
        press_at_prompt(ui, key);
    } else if (raises_hand(ui, key) || !give_to_open_panel(ui, key)) {
        run_key(ui, key);
    }
}

/* Moves to the class's new version of the lesson, but not in the middle of a sentence, a rule, an
 * experiment or a round. */
static void follow_class(struct ui *ui)
{
    bool is_writing =
        (ui->prompt.kind == PROMPT_SENTENCE && ui->prompt.line.length > 0) || ui->editor.is_open;
    bool is_testing = ui->bench.page != BENCH_CLOSED || ui->sandbox->bench.is_running ||
                      ui->sandbox->job.kind == JOB_ROUND;
    if (is_writing || is_testing || !client_lesson_is_outdated(ui->client)) {
        return;
    }
    struct problem problem;
    char *file = string_copy(sandbox_attempt(ui->sandbox)->lesson->file);
    if (!session_open_named(ui->sandbox, file, &problem)) {
        ui_refuse(ui, &problem);
    }
    free(file);
}

/* What follows by itself from any change, whether a key, time or the class brought it. */
static void follow_up(struct ui *ui)
{
    if (ui->client != NULL) {
        follow_class(ui);
        inner_window_follow_class(ui);
        comments_page_follow(ui);
    }
    if (ui->sandbox->job.kind == JOB_NONE) {
        driving_follow(ui);
        lesson_open_box_if_due(ui);
        ui_request_instruments(ui);
    }
}

static void take_waiting_keys(struct ui *ui)
{
    int taken = 0;
    for (; taken < ui->waiting_count && ui->sandbox->job.kind == JOB_NONE; taken++) {
        route_key(ui, ui->waiting_keys[taken]);
        follow_up(ui);
    }
    ui->waiting_count -= taken;
    for (int i = 0; i < ui->waiting_count; i++) {
        ui->waiting_keys[i] = ui->waiting_keys[i + taken];
    }
}

/* Keys wait for a job to end, so that typing ahead does the same on a slow computer. */
void ui_press(struct ui *ui, int key)
{
    if (key == PRESS_REDRAW) {
        return;
    }
    bool stops_job = key == PRESS_ESCAPE || (key == 'q' && ui->waiting_count == 0);
    if (ui->sandbox->job.kind != JOB_NONE && stops_job) {
        ui->waiting_count = 0;
        sandbox_stop_job(ui->sandbox);
        ui_tell(ui, "Stopped.");
        if (key == PRESS_ESCAPE) {
            follow_up(ui);
            return;
        }
    }
    if (ui->waiting_count < MOST_WAITING_KEYS) {
        APPEND(ui->waiting_keys, ui->waiting_count, key);
    }
    take_waiting_keys(ui);
}

bool ui_is_moving(const struct ui *ui)
{
    const struct ui *inner = inner_window_shown(ui);
    return sandbox_is_moving(ui->sandbox) ||
           (inner != NULL && !ui->sandbox->is_held && ui_is_moving(inner));
}

bool ui_pass_time(struct ui *ui, double seconds)
{
    ui_age_message(ui, seconds);
    bool is_new = sandbox_pass_time(ui->sandbox, seconds);
    if (inner_window_shown(ui) != NULL) {
        is_new |= inner_window_pass_time(ui, seconds);
    }
    follow_up(ui);
    take_waiting_keys(ui);
    return is_new;
}

static bool has_awaited_receipt(const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    return ui->lesson.awaits_receipt && attempt != NULL &&
           client_has_delivered(ui->client, attempt->lesson->file);
}

static void follow_receipt(struct ui *ui)
{
    if (has_awaited_receipt(ui)) {
        ui->lesson.awaits_receipt = false;
        ui_tell(ui, "Your work is received by %s.", ui->client->guest.host_name);
    }
    /* The student was asked whether to quit and lose their work. It is safe now, so they can quit.
     */
    if (ui->prompt.awaits_receipt && work_keeper_is_safe(&ui->sandbox->keeper)) {
        prompt_close(&ui->prompt);
        command_run(ui, (struct running_command){.line = "quit"});
    }
}

static bool serve_client(struct ui *ui)
{
    double now = ui->sandbox->seat->clock->seconds();
    if (ui->sandbox->kind == SANDBOX_HOSTED && !ui->client->guest.notice.paused) {
        ui_age_message(ui, fmin(now - ui->served_at, LONGEST_FRAME_SECONDS));
    }
    ui->served_at = now;
    /* Work that has not changed since it was received is not sent again, and so brings no news. */
    if (!client_serve(ui->client) && !has_awaited_receipt(ui)) {
        return false;
    }
    follow_receipt(ui);
    follow_up(ui);
    return true;
}

bool ui_serve(struct ui *ui)
{
    if (ui->server != NULL) {
        return server_serve(ui->server);
    }
    return ui->client != NULL && serve_client(ui);
}

struct waiting ui_waiting(struct ui *ui)
{
    if (ui->server != NULL) {
        return server_waiting(ui->server);
    }
    return ui->client != NULL ? client_waiting(ui->client) : (struct waiting){.until = INFINITY};
}
