#include "ui/lesson_panel.h"

#include "lesson/question.h"
#include "ui/lesson_page.h"
#include "ui/status.h"

#define MARGINS 2
#define WIDEST_TEXT 110
#define WIDEST_BAR 40
#define GOAL_COLUMNS 75 /* about the longest that the sentences made from a goal get */
#define FEWEST_ROWS 4
#define ROWS_FOR_GAPS 6

static const char *round_move(const struct ui *ui, const struct step *step)
{
    if (ui->editor.is_open) {
        return "Esc, then Enter for a round";
    }
    return challenge_written_rule(&step->challenge, 0) != NULL ? "R edits; Enter runs a round"
                                                               : "Enter runs a round";
}

static const char *next_move(const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    if (ui->editor.is_open && attempt_phase(attempt) > PHASE_ROUND) {
        return attempt_step(attempt)->goal[0] != '\0' ? "Goal reached! Esc, Enter"
                                                      : "Esc, then Enter to go on";
    }
    if (!ui->editor.is_open && attempt_phase(attempt) == PHASE_GOAL &&
        challenge_written_rule(&attempt_step(attempt)->challenge, 0) != NULL &&
        log_last_undoable(&attempt->run->log) < 0) {
        return "Press R to write the rule";
    }
    switch (attempt_phase(attempt)) {
    case PHASE_ANSWER:
        return question_takes_number(attempt_step(attempt)) ? "Type a number, then Enter"
                                                            : "Pick a number, then Enter";
    case PHASE_WATCH:
    case PHASE_GOAL:
        if (attempt->record.is_full) {
            return "Press a to start afresh";
        }
        if (attempt_is_lost(attempt)) {
            return "Enter tries again";
        }
        return ui->sandbox->paused ? "Paused: press space to run" : "";
    case PHASE_ROUND:
        return round_move(ui, attempt_step(attempt));
    case PHASE_TRIALS:
        return "Press Enter to test it";
    case PHASE_HYPOTHESIS:
    case PHASE_WRITE:
        return ui->prompt.kind == PROMPT_SENTENCE ? "Enter when you are done"
                                                  : "Enter to type your answer";
    default:
        if (attempt->record.finished) {
            return attempt_is_done(attempt) ? "Enter for the lessons" : "Enter goes back; l leaves";
        }
        if (step_has_rounds(attempt_step(attempt))) {
            return "r runs again; Enter goes on";
        }
        return attempt_step(attempt)->goal[0] != '\0' ? "Goal reached! Press Enter"
                                                      : "Enter to go on";
    }
}

int lesson_panel_text_width(int width)
{
    return clamp_int(width - MARGINS, 0, WIDEST_TEXT);
}

/* The goal's sentences, and under them the bar. */
static int trying_rows(const struct step *step, int width)
{
    if (step->goal[0] == '\0') {
        return 1;
    }
    struct pane unseen = pane_unseen(larger_int(lesson_panel_text_width(width), 1));
    int rows = step->goal_text[0] != '\0' ? pane_prose(unseen, 0, 0, INK_PLAIN, step->goal_text)
                                          : (GOAL_COLUMNS - 1) / unseen.width + 1;
    return 1 + larger_int(rows, pane_prose(unseen, 0, 0, INK_PLAIN, step->lost_text));
}

static int footer_rows(const struct ui *ui, struct pane pane)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    return attempt_phase(attempt) == PHASE_GOAL
               ? clamp_int(trying_rows(attempt_step(attempt), pane.width), 1, pane.height - 1)
               : 1;
}

struct panel_rows lesson_panel_rows(const struct ui *ui, int width)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    struct page_rows page = lesson_page_rows(ui, lesson_panel_text_width(width));
    int trying = page.task + trying_rows(attempt_step(attempt), width);
    int wanted = larger_int(larger_int(page.opening, page.outcome) + 1, trying);
    int least =
        larger_int(attempt_phase(attempt) == PHASE_ANSWER ? page.question + 1 : 0, FEWEST_ROWS);
    wanted = larger_int(wanted, least);
    return (struct panel_rows){least, wanted, wanted + ROWS_FOR_GAPS};
}

static void draw_footer(struct pane pane, const struct ui *ui)
{
    enum phase phase = attempt_phase(sandbox_attempt(ui->sandbox));
    struct pane last = pane_cut_bottom(&pane, 1);
    if (ui->goal != NULL) {
        bool is_lost = attempt_is_lost(sandbox_attempt(ui->sandbox));
        pane_prose(pane, 0, 0, is_lost ? INK_WARNING : INK_GOOD, ui->goal);
    }
    if (*next_move(ui) != '\0') {
        pane_text(last, 0, 0, phase == PHASE_DONE ? INK_GOOD : INK_KEY, next_move(ui));
        return;
    }
    bool has_controls = attempt_step(sandbox_attempt(ui->sandbox))->challenge.controls.count > 0;
    int x = phase == PHASE_WATCH
                ? pane_text(last, 0, 0, INK_PLAIN, has_controls ? "Try it. " : "Just watch. ")
                : 0;
    status_draw_bar(pane_part(last, x, 0, WIDEST_BAR, 1), ui->goal_progress, INK_GOOD);
}

/* A page for this pane, with gaps between its paragraphs if it has room for them. */
static struct page page_for(struct pane text, const struct ui *ui)
{
    struct page spaced = lesson_page_write((struct page){pane_unseen(text.width), .gap = 1}, ui);
    return (struct page){text, .gap = spaced.y - 1 <= text.height};
}

static struct pane text_pane(struct pane pane, const struct ui *ui)
{
    return pane_part(pane, 1, 0, lesson_panel_text_width(pane.width),
                     pane.height - footer_rows(ui, pane));
}

void lesson_panel_scroll(struct pane pane, const struct ui *ui, struct lesson_view *view)
{
    struct pane text = text_pane(pane, ui);
    struct page page = page_for(text, ui);
    page.pane = pane_unseen(text.width);
    page.wanted_top = larger_int(lesson_page_write(page, ui).y - page.gap - text.height, 0);
    page = lesson_page_write(page, ui);
    /* Old paragraphs make way whole, so that the text does not begin in the middle of one. While
     * something is asked, as much as possible stays in view. */
    bool is_asking = ui->prompt.kind == PROMPT_SENTENCE ||
                     attempt_phase(sandbox_attempt(ui->sandbox)) == PHASE_ANSWER;
    int end = is_asking ? page.wanted_top : larger_int(page.clean_top, page.wanted_top);
    int newest = larger_int(page.last_part, page.chosen_row - text.height + 2);
    view->scroll = clamp_int(view->scroll_to_end ? newest : view->scroll, 0, end);
    view->most_scroll = page.wanted_top;
}

void lesson_panel_draw(struct pane pane, const struct ui *ui)
{
    struct pane text = text_pane(pane, ui);
    struct page page = page_for(text, ui);
    page.y = -ui->lesson.scroll;
    int end = lesson_page_write(page, ui).y;
    int footer = footer_rows(ui, pane);
    draw_footer(pane_part(pane, 1, smaller_int(end, text.height), text.width, footer), ui);
    if (ui->lesson.scroll > 0) {
        pane_put(pane, pane.width - 1, 0, '{', INK_CHOSEN);
    }
    if (ui->lesson.scroll < ui->lesson.most_scroll) {
        pane_put(pane, pane.width - 1, text.height - 1, '}', INK_CHOSEN);
    }
}
