#include "ui/lesson_panel.h"

#include <stdlib.h>
#include <string.h>

#include "sandbox/lesson_session.h"
#include "ui/status.h"

/* What pane_frame takes. */
#define FRAME_COLUMNS 4
#define FRAME_ROWS 2

#define ROWS_ABOVE_CURSOR 1

/* Text is written down a page that may start above the pane. */
struct page {
    struct pane pane;
    int y;
    int last_part;  /* where the newest part begins */
    int wanted_top; /* the row that would just bring the end into view */
    int clean_top;  /* the first part that begins there or later */
};

static void add_part(struct page *page, struct ink ink, const char *prose)
{
    if (*prose != '\0') {
        page->last_part = page->y;
        page->clean_top = page->clean_top < page->wanted_top ? page->y : page->clean_top;
        page->y = pane_prose(page->pane, 0, page->y, ink, prose) + 1;
    }
}

static void add_labelled(struct page *page, struct ink ink, const char *label, const char *prose)
{
    char *joined = string_print("%s%s", label, prose);
    add_part(page, ink, joined);
    free(joined);
}

static void add_choices(struct page *page, const struct ui *ui)
{
    const struct lines *choices = &attempt_step(sandbox_attempt(ui->sandbox))->choices;
    page->y--;
    for (int i = 0; i < choices->count; i++) {
        bool chosen = i == ui->lesson.choice;
        page->last_part = chosen && i > 0 ? page->y : page->last_part;
        pane_print(page->pane, 0, page->y, INK_KEY, "%c%d", chosen ? '>' : ' ', i + 1);
        page->y =
            pane_prose(page->pane, 3, page->y, chosen ? INK_CHOSEN : INK_PLAIN, choices->items[i]);
    }
    page->y++;
}

/* A prediction is judged by the world, so it gets no verdict until the step explains it. */
static void add_answer(struct page *page, const struct step *step, const struct mark *mark,
                       bool explains)
{
    const char *given = step->choices.items[mark->answer - 1];
    bool is_prediction = step->points == 0 || step->goal[0] != '\0';
    if (step->answer == 0 || !explains || (step->points == 0 && step->why[0] == '\0')) {
        add_labelled(page, INK_KEY, "You said: ", given);
    } else if (mark->answer == step->answer) {
        add_labelled(page, INK_GOOD, "Right: ", given);
    } else {
        add_labelled(page, INK_WARNING,
                     is_prediction ? "Surprise! The answer is: " : "No. The answer is: ",
                     step->choices.items[step->answer - 1]);
    }
}

static void add_record(struct page *page, const struct attempt *attempt, const struct mark *mark)
{
    if (mark->recorded != NULL && attempt->recording.count > 0) {
        char *name = term_short_name(&attempt->recording.comparisons[0].sides[0]);
        char *line = string_print("Recorded: %s %s", name, mark->recorded);
        add_part(page, INK_KEY, line);
        free(line);
        free(name);
    }
}

/* The cursor is a character in the text, so that it wraps with it and needs no color. */
static void add_box(struct page *page, const struct prompt *prompt)
{
    const char *line = text_string(&prompt->line);
    char *before = string_print("%.*s%s", (int)prompt->cursor, line,
                                prompt->cursor == prompt->line.length ? "_" : "|");
    struct pane unseen = pane_part(page->pane, 0, 0, page->pane.width, 0);
    int cursor_row = pane_prose(unseen, 0, page->y, INK_KEY, before) - 1;
    add_labelled(page, INK_KEY, before, line + prompt->cursor);
    page->last_part = cursor_row - ROWS_ABOVE_CURSOR;
    free(before);
}

static void add_sentence(struct page *page, const struct ui *ui, const struct mark *mark)
{
    add_part(page, INK_BOLD, attempt_step(sandbox_attempt(ui->sandbox))->write);
    if (ui->prompt.kind == PROMPT_SENTENCE) {
        add_box(page, &ui->prompt);
    } else {
        add_part(page, INK_KEY,
                 mark->sentence != NULL ? mark->sentence
                                        : attempt_draft(sandbox_attempt(ui->sandbox)));
    }
}

static void add_hints(struct page *page, const struct step *step, const struct mark *mark)
{
    /* Only the latest, so that the task stays in view. */
    int count = smaller_int(mark->hints, step->hints.count);
    if (count > 0) {
        add_labelled(page, INK(HUE_YELLOW, EMPHASIS_NONE), "Hint: ", step->hints.items[count - 1]);
    }
}

static void write_step(struct page *page, const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    const struct step *step = attempt_step(attempt);
    struct mark overall = attempt_mark(attempt, attempt->record.step);
    const struct mark *mark = &overall;
    enum phase phase = attempt_phase(attempt);
    bool is_trying = phase == PHASE_WATCH || phase == PHASE_GOAL;
    add_part(page, INK_PLAIN, step->say);
    add_part(page, INK_BOLD, step->ask);
    if (phase == PHASE_ANSWER) {
        add_choices(page, ui);
    } else if (is_trying && mark->answer > 0) {
        add_answer(page, step, mark, false);
    }
    if (phase != PHASE_ANSWER && (is_trying || step->ask[0] == '\0' || step->why[0] == '\0')) {
        add_part(page, is_trying ? INK_BOLD : INK_PLAIN, step->task);
    }
    if (phase < PHASE_WRITE) {
        add_hints(page, step, mark);
        return;
    }
    int outcome = page->y;
    if (attempt->went_otherwise) {
        add_part(page, INK_WARNING, "Your run went another way. The text is about the usual run.");
    }
    if (mark->answer > 0) {
        add_answer(page, step, mark, true);
    }
    add_record(page, attempt, mark);
    add_sentence(page, ui, mark);
    if (phase == PHASE_DONE) {
        add_part(page, INK(HUE_GREEN, EMPHASIS_NONE), step->why);
        page->last_part = step->write[0] == '\0' ? outcome : page->last_part;
    }
}

static void add_receipt(struct page *page, const struct client *client, const char *file)
{
    const char *teacher = client->guest.host_name;
    if (client_has_delivered(client, file)) {
        add_labelled(page, INK_PLAIN, "Your work is received by ", teacher);
    } else if (course_find(&client->course, file) != NULL) {
        add_labelled(page, INK_WARNING, "Wait: your work has not yet reached ", teacher);
    }
}

static void write_ending(struct page *page, const struct ui *ui)
{
    const struct lesson_session *session = ui->sandbox->session;
    int score = marks_score(&session->attempt->all, &session->lesson);
    int out_of = lesson_points(&session->lesson);
    char *verdict = string_print("You have finished, with %d of %d points.", score, out_of);
    add_part(page, INK_GOOD, verdict);
    free(verdict);
    if (ui->client != NULL) {
        add_receipt(page, ui->client, session->lesson.file);
    } else if (session->hand_in_path != NULL) {
        /* A whole path would break in the middle of the name. The bottom line has it. */
        add_labelled(page, INK_PLAIN, "Your hand-in:\n", strrchr(session->hand_in_path, '/') + 1);
    }
    add_part(page, INK_PLAIN, "b goes back to the last step, and a to the first.");
    add_part(page, INK_PLAIN,
             score < out_of ? "A goal that you missed still counts if you reach it." : "");
}

static struct page write_page(struct page page, const struct ui *ui)
{
    if (sandbox_attempt(ui->sandbox)->record.finished) {
        write_ending(&page, ui);
    } else {
        write_step(&page, ui);
    }
    return page;
}

static const char *next_move(const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    switch (attempt_phase(attempt)) {
    case PHASE_ANSWER:
        return "Pick a number, then Enter";
    case PHASE_WATCH:
    case PHASE_GOAL:
        if (attempt->record.is_full) {
            return "Press a to start afresh";
        }
        return ui->sandbox->paused ? "Paused: press space to run" : "";
    case PHASE_WRITE:
        return ui->prompt.kind == PROMPT_SENTENCE ? "Enter when you are done"
                                                  : "Enter to type your answer";
    default:
        if (attempt->record.finished) {
            return "Enter for the lessons";
        }
        return attempt_step(attempt)->goal[0] != '\0' ? "Goal reached! Enter to go on"
                                                      : "Enter to go on";
    }
}

static int footer_rows(const struct ui *ui)
{
    enum phase phase = attempt_phase(sandbox_attempt(ui->sandbox));
    return phase == PHASE_GOAL || phase == PHASE_WATCH ? 2 : 1;
}

/* The numbers matter more than the name, so it is the name that is cut short. */
static void draw_goal(struct pane pane, const struct row *goal)
{
    int room = larger_int(pane.width - (int)strlen(goal->value) - 1, 0);
    pane_print(pane, 0, 0, INK_PLAIN, "%.*s%s%s", room, goal->label,
               goal->label[0] != '\0' ? " " : "", goal->value);
}

static void draw_footer(struct pane pane, const struct ui *ui)
{
    enum phase phase = attempt_phase(sandbox_attempt(ui->sandbox));
    struct pane last = pane_cut_bottom(&pane, 1);
    if (*next_move(ui) != '\0') {
        pane_text(last, 0, 0, phase == PHASE_DONE ? INK_GOOD : INK_KEY, next_move(ui));
    } else {
        status_draw_bar(last, ui->goal_progress, INK_GOOD);
    }
    if (ui->goal.count > 0) {
        draw_goal(pane, &ui->goal.items[0]);
    } else if (phase == PHASE_WATCH) {
        pane_text(pane, 0, 0, INK_PLAIN, "Just watch for a while.");
    }
}

int lesson_panel_text_width(struct pane box)
{
    return larger_int(box.width - FRAME_COLUMNS, 0);
}

static struct page unseen_page(struct pane box)
{
    return (struct page){.pane = pane_part(box, 0, 0, lesson_panel_text_width(box), 0)};
}

/* How many rows of the text do not fit. */
static int rows_over(struct pane box, const struct ui *ui)
{
    int rows = larger_int(box.height - FRAME_ROWS - footer_rows(ui), 0);
    return larger_int(write_page(unseen_page(box), ui).y - 1 - rows, 0);
}

int lesson_panel_scroll(struct pane box, const struct ui *ui)
{
    struct page unseen = unseen_page(box);
    unseen.wanted_top = rows_over(box, ui);
    unseen = write_page(unseen, ui);
    /* Old paragraphs make way whole, so that the text does not begin in the middle of one. A
     * question stays in view as long as it can while its answer is typed. */
    bool is_typing = ui->prompt.kind == PROMPT_SENTENCE;
    int end = is_typing ? unseen.wanted_top : larger_int(unseen.clean_top, unseen.wanted_top);
    return clamp_int(ui->lesson.scroll_to_end ? unseen.last_part : ui->lesson.scroll, 0, end);
}

void lesson_panel_draw(struct pane box, const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    char *title = string_print("%d/%d %s", attempt->record.step + 1, attempt->lesson->step_count,
                               attempt->lesson->title);
    struct pane pane = pane_frame(box, title);
    free(title);
    draw_footer(pane_cut_bottom(&pane, footer_rows(ui)), ui);
    int scroll = ui->lesson.scroll;
    int most = rows_over(box, ui);
    write_page((struct page){.pane = pane, .y = -scroll}, ui);
    if (most > 0 && ui->prompt.kind != PROMPT_SENTENCE) {
        pane_print(box, 2, box.height - 1, INK_KEY, " %s%s%s ", scroll > 0 ? "{ earlier" : "",
                   scroll > 0 && scroll < most ? "  " : "", scroll < most ? "} more" : "");
    }
}
