#include "ui/lesson_commands.h"

#include "base/key.h"
#include "base/number.h"
#include "lesson/question.h"
#include "ui/bench_commands.h"
#include "ui/keyboard_layouts.h"
#include "ui/menu_lists.h"
#include <string.h>

static bool is_in_phase(const struct ui *ui, enum phase phase)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    return attempt != NULL && !ui->board.open && attempt_phase(attempt) == phase;
}

static bool asks_for_number(const struct ui *ui)
{
    return is_in_phase(ui, PHASE_ANSWER) &&
           question_takes_number(attempt_step(sandbox_attempt(ui->sandbox)));
}

/* The box waits for the start of a number, so that the student can first run the world and look. */
static bool start_number(struct ui *ui, int key)
{
    if (key <= 0 || key >= 0x80 || strchr("0123456789-.,", key) == NULL) {
        return false;
    }
    prompt_open(&ui->prompt, PROMPT_SENTENCE, (char[]){(char)key, '\0'});
    ui->lesson.scroll_to_end = true;
    return true;
}

bool lesson_choose(struct ui *ui, int key)
{
    if (!is_in_phase(ui, PHASE_ANSWER) || ui->pointer.state == POINTER_ON_ARROWS || ui->is_full ||
        ui->sandbox->seat->is_mirror) {
        return false;
    }
    if (asks_for_number(ui)) {
        return start_number(ui, key);
    }
    struct lesson_view *view = &ui->lesson;
    int count = attempt_step(sandbox_attempt(ui->sandbox))->choices.count;
    int digit = key >= '0' && key <= '9' ? key - '0' : keyboard_digit(key);
    if (key == PRESS_DOWN || key == PRESS_RIGHT) {
        view->choice = (view->choice + 1) % count;
    } else if (key == PRESS_UP || key == PRESS_LEFT) {
        view->choice = (larger_int(view->choice, 0) + count - 1) % count;
    } else if (digit >= 1 && digit <= count) {
        view->choice = digit - 1;
        if (key != '0' + digit) {
            ui_tell(ui, "That key is taken for %d. Check that this is your choice.", digit);
        }
    } else if (digit >= 0) {
        view->choice = NO_CHOICE;
        ui_warn(ui, "There is no choice %d. Pick one from 1 to %d.", digit, count);
    } else {
        return false;
    }
    view->scroll_to_end = true;
    return true;
}

void lesson_open_box(struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    const char *given = attempt_mark(attempt, attempt->record.step).sentence;
    bool has_draft = *attempt_draft(attempt) != '\0';
    prompt_open(&ui->prompt, PROMPT_SENTENCE,
                has_draft || given == NULL ? attempt_draft(attempt) : given);
    ui->lesson.scroll_to_end = true;
}

void lesson_open_box_if_due(struct ui *ui)
{
    bool is_busy = ui->prompt.kind != PROMPT_CLOSED || ui->menu.title != NULL ||
                   ui->editor.is_open || ui->bench.page != BENCH_CLOSED ||
                   ui->sandbox->seat->is_mirror;
    /* A student who has just had a score may want to beat it, and their keys must not become text.
     */
    is_busy |= ui->sandbox->game.scores.count > 0 && !ui->lesson.asks_for_box;
    if ((is_in_phase(ui, PHASE_WRITE) || is_in_phase(ui, PHASE_HYPOTHESIS)) &&
        !ui->lesson.has_left_box && !is_busy) {
        lesson_open_box(ui);
    }
}

void lesson_close_box(struct ui *ui)
{
    if (ui->prompt.kind != PROMPT_SENTENCE) {
        return;
    }
    const char *typed = text_string(&ui->prompt.line);
    prompt_close(&ui->prompt);
    if (asks_for_number(ui)) {
        return;
    }
    ui->lesson.has_left_box = true;
    if (!string_equal(typed, attempt_draft(sandbox_attempt(ui->sandbox)))) {
        ui_apply(ui, (struct action){ACTION_DRAFT, .text = typed});
    }
}

bool do_answer(struct ui *ui, const char *rest)
{
    if (asks_for_number(ui)) {
        return ui_apply(ui, (struct action){ACTION_NUMBER, .text = rest});
    }
    struct action action = {.kind = ACTION_ANSWER};
    struct problem problem;
    return number_read_whole(rest, 1, CHOICE_LIMIT, &action.number, &problem)
               ? ui_apply(ui, action)
               : ui_refuse(ui, &problem);
}

bool do_write(struct ui *ui, const char *rest)
{
    return is_in_phase(ui, PHASE_HYPOTHESIS)
               ? do_hypothesis(ui, rest)
               : ui_apply(ui, (struct action){ACTION_WRITE, .text = rest});
}

bool lesson_submit_box(struct ui *ui, const char *typed)
{
    return asks_for_number(ui) ? do_answer(ui, typed) : do_write(ui, typed);
}

bool do_hypothesis(struct ui *ui, const char *rest)
{
    return ui_apply(ui, (struct action){ACTION_HYPOTHESIS, .text = rest});
}

/* From the ending, back to the first step that was skipped, or else on to the other lessons. */
static bool leave_ending(struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    int undone = attempt_first_undone(attempt);
    if (undone < 0) {
        menu_open_lessons(ui);
        return true;
    }
    bool good = true;
    while (good && (attempt->record.finished || attempt->record.step > undone)) {
        good = ui_apply(ui, (struct action){.kind = ACTION_BACK});
    }
    return good;
}

/* The student's tuning stays, so that they can improve on it. */
static bool run_again(struct ui *ui)
{
    bool waits = attempt_step(sandbox_attempt(ui->sandbox))->start == START_PAUSED;
    return ui_apply(ui, (struct action){.kind = ACTION_RESTART}) &&
           ui_apply(ui, (struct action){ACTION_PAUSE, .number = waits});
}

bool do_next(struct ui *ui, const char *rest)
{
    (void)rest;
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    enum phase phase = attempt_phase(attempt);
    /* Nothing is answered or left behind while its text cannot be seen. */
    if (ui->is_full) {
        ui->is_full = false;
        return true;
    }
    if (attempt->record.finished) {
        return leave_ending(ui);
    }
    if (attempt_is_lost(attempt)) {
        return run_again(ui);
    }
    if (phase == PHASE_ROUND) {
        return ui_apply(ui, (struct action){.kind = ACTION_ROUND});
    }
    if (phase == PHASE_TRIALS) {
        return ui_may(ui, ACTION_EXPERIMENT) && do_experiment(ui, "");
    }
    if (phase == PHASE_WRITE || phase == PHASE_HYPOTHESIS) {
        ui->lesson.has_left_box = false;
        ui->lesson.asks_for_box = true;
        return true;
    }
    if (asks_for_number(ui)) {
        prompt_open(&ui->prompt, PROMPT_SENTENCE, "");
        return true;
    }
    if (phase == PHASE_ANSWER) {
        return ui->lesson.choice == NO_CHOICE
                   ? ui_warn(ui, "Nothing is chosen yet. Press a number, and then Enter.")
                   : ui_apply(ui, (struct action){ACTION_ANSWER, .number = ui->lesson.choice + 1});
    }
    bool starts_the_world = phase != PHASE_DONE && ui->sandbox->paused;
    return ui_apply(ui, (struct action){.kind = starts_the_world ? ACTION_PAUSE : ACTION_NEXT});
}

bool do_retry(struct ui *ui, const char *rest)
{
    (void)rest;
    bool is_over = sandbox_attempt(ui->sandbox)->record.finished;
    return ui_apply(ui, (struct action){.kind = is_over ? ACTION_AGAIN : ACTION_RETRY});
}

bool do_scroll(struct ui *ui, const char *rest)
{
    int rows = larger_int(ui->layout.panels[PANEL_LESSON].height / 2, 1);
    ui->lesson.scroll += words_match(rest, "up") ? -rows : rows;
    ui->lesson.scroll_to_end = false;
    return true;
}
