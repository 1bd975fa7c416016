#include "ui/lesson_page.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "lesson/question.h"
#include "lesson/trials.h"
#include "sandbox/goal_words.h"
#include "sandbox/lesson_session.h"

#define ROWS_ABOVE_CURSOR 1
#define CHOICE_INDENT 3
#define ENDING_ROWS 5

static void add_paragraphs(struct page *page, struct ink ink, const char *prose)
{
    while (*prose != '\0') {
        const char *end = strstr(prose, "\n\n");
        char *paragraph =
            string_copy_part(prose, end != NULL ? (size_t)(end - prose) : strlen(prose));
        page->y = pane_prose(page->pane, 0, page->y, ink, paragraph) + page->gap;
        prose += strlen(paragraph) + strspn(prose + strlen(paragraph), "\n");
        free(paragraph);
    }
}

static void add_part(struct page *page, struct ink ink, const char *prose)
{
    if (*prose != '\0') {
        page->last_part = page->y;
        page->clean_top = page->clean_top < page->wanted_top ? page->y : page->clean_top;
        add_paragraphs(page, ink, prose);
    }
}

static void add_labelled(struct page *page, struct ink ink, const char *label, const char *prose)
{
    char *joined = string_print("%s%s", label, prose);
    add_part(page, ink, joined);
    free(joined);
}

/* The columns of a choice with its number and the space after it. */
static int choice_width(const char *choice)
{
    return CHOICE_INDENT + unicode_string_width(choice) + 2;
}

/* Where room is short, choices that are short enough stand in columns. */
static int choice_columns(const struct page *page, const struct lines *choices)
{
    int all = 0;
    int widest = 1;
    for (int i = 0; i < choices->count; i++) {
        all += choice_width(choices->items[i]);
        widest = larger_int(widest, choice_width(choices->items[i]));
    }
    if (page->gap > 0) {
        return 1;
    }
    return all - 2 <= page->pane.width ? CHOICE_LIMIT
                                       : larger_int((page->pane.width + 2) / widest, 1);
}

static void add_choices(struct page *page, const struct step *step, int chosen)
{
    const struct lines *choices = &step->choices;
    int columns = choice_columns(page, choices);
    int x = 0;
    page->y -= page->gap;
    for (int i = 0; i < choices->count; i++) {
        page->chosen_row = i == chosen ? page->y : page->chosen_row;
        pane_print(page->pane, x, page->y, INK_KEY, "%c%d", i == chosen ? '>' : ' ', i + 1);
        int below = pane_prose(page->pane, x + CHOICE_INDENT, page->y,
                               i == chosen ? INK_CHOSEN : INK_PLAIN, choices->items[i]);
        x += columns == CHOICE_LIMIT ? choice_width(choices->items[i])
                                     : (page->pane.width + 2) / columns;
        if ((i + 1) % columns == 0 || i + 1 == choices->count) {
            page->y = below;
            x = 0;
        }
    }
    page->y += page->gap;
}

/* A prediction is judged by the world, so it gets no verdict until the step explains it. */
static void add_answer(struct page *page, const struct step *step, const struct mark *mark,
                       bool explains)
{
    char *given = question_given_answer(step, mark);
    char *right = question_right_answer(step);
    bool is_prediction = step->points == 0 || step->goal[0] != '\0' || step_has_rounds(step);
    if (step->answer == 0 || !explains || (step->points == 0 && step->why[0] == '\0')) {
        add_labelled(page, INK_KEY, "You said: ", given);
    } else if (question_is_right(step, mark)) {
        add_labelled(page, INK_GOOD, "Right: ", given);
    } else {
        add_labelled(page, INK_WARNING,
                     is_prediction ? "Surprise! The answer is: " : "No. The answer is: ", right);
    }
    free(given);
    free(right);
}

static void add_record(struct page *page, const struct attempt *attempt, const struct mark *mark)
{
    const char *const values[] = {mark->recorded, mark->paired};
    struct text line = {0};
    for (int i = 0; i < 2; i++) {
        const struct term *term = expression_whole(&attempt->recordings[i]);
        if (values[i] != NULL && term != NULL) {
            text_print(&line, "%s%s %s", i == 0 ? "Recorded: " : ", ",
                       term_label(term, &attempt->run->world->setup), values[i]);
        }
    }
    add_part(page, INK_KEY, text_string(&line));
    text_free(&line);
}

static void add_assignment(struct page *page, const struct attempt *attempt)
{
    const struct assignment *assignment = &attempt_step(attempt)->assignment;
    if (assignment->key[0] != '\0') {
        char *change = assignment_change(assignment, attempt->record.student_number);
        *strchr(change, '=') = ' ';
        add_labelled(page, INK_KEY, "Your own value: ", change);
        free(change);
    }
}

/* The cursor is a character in the text, so that it wraps with it and needs no color. */
static void add_box(struct page *page, const struct prompt *prompt)
{
    const char *line = text_string(&prompt->line);
    char *before = string_print("%.*s%s", (int)prompt->cursor, line,
                                prompt->cursor == prompt->line.length ? "_" : "|");
    struct pane unseen = pane_unseen(page->pane.width);
    int cursor_row = pane_prose(unseen, 0, page->y, INK_KEY, before) - 1;
    add_labelled(page, INK_KEY, before, line + prompt->cursor);
    page->last_part = cursor_row - ROWS_ABOVE_CURSOR;
    free(before);
}

/* `given` is NULL until the student has answered. */
static void add_sentence(struct page *page, const struct ui *ui, const char *question,
                         const char *given)
{
    add_part(page, INK_BOLD, question);
    if (ui->prompt.kind == PROMPT_SENTENCE) {
        add_box(page, &ui->prompt);
    } else {
        add_part(page, INK_KEY,
                 given != NULL ? given : attempt_draft(sandbox_attempt(ui->sandbox)));
    }
}

/* NULL outside a class, and for an answer that is not marked. */
static const struct assessment *assessment_of(const struct ui *ui, int step)
{
    const struct lesson_session *session = ui->sandbox->session;
    return ui->client != NULL ? assessments_find(&ui->client->assessments, &session->kept->work,
                                                 &session->lesson, &session->lesson.outline, step)
                              : NULL;
}

static void add_assessment(struct page *page, const struct assessment *assessment)
{
    if (assessment != NULL) {
        char *words = assessment_in_words(assessment);
        add_labelled(page, INK_GOOD, "Your teacher: ", words);
        free(words);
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

/* What comes before the conclusion. */
static void add_experiment(struct page *page, const struct ui *ui, const struct mark *mark)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    const struct step *step = attempt_step(attempt);
    if (mark->hypothesis == NULL) {
        add_sentence(page, ui, step->hypothesis, NULL);
        return;
    }
    add_labelled(page, INK_KEY, "Your hypothesis: ", mark->hypothesis);
    if (mark->trials == NULL) {
        add_part(page, INK_BOLD, step->task);
        add_hints(page, step, mark);
    } else if (ui->sandbox->bench.experiment == NULL &&
               !trials_can_be_rerun(attempt->lesson, attempt->record.step, mark->trials)) {
        add_part(page, INK_WARNING,
                 "Your trials count, but this world has changed since. E runs new ones.");
    }
}

static void write_step(struct page *page, const struct ui *ui)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    const struct step *step = attempt_step(attempt);
    struct mark overall = attempt_mark(attempt, attempt->record.step);
    const struct mark *mark = &overall;
    enum phase phase = attempt_phase(attempt);
    bool is_trying = phase >= PHASE_WATCH && phase <= PHASE_ROUND;
    add_part(page, INK_PLAIN, step->say);
    add_assignment(page, attempt);
    add_part(page, INK_BOLD, step->ask);
    if (phase == PHASE_ANSWER && ui->prompt.kind == PROMPT_SENTENCE) {
        add_box(page, &ui->prompt);
    } else if (phase == PHASE_ANSWER) {
        add_choices(page, step, ui->lesson.choice);
    } else if (is_trying && mark->answer > 0) {
        add_answer(page, step, mark, false);
    }
    bool keeps_task = !step_is_experiment(step) && (step->ask[0] == '\0' || step->why[0] == '\0');
    if (phase != PHASE_ANSWER && (is_trying || keeps_task)) {
        add_part(page, is_trying ? INK_BOLD : INK_PLAIN, step->task);
    }
    if (phase <= PHASE_ROUND) {
        add_hints(page, step, mark);
        return;
    }
    int outcome = page->y;
    if (attempt->went_otherwise) {
        add_part(page, INK_WARNING, "Your run went another way. The text is about the usual run.");
    }
    if (mark->answer > 0) {
        add_answer(page, step, mark, phase >= PHASE_WRITE);
    }
    add_record(page, attempt, mark);
    if (step_is_experiment(step)) {
        add_experiment(page, ui, mark);
    }
    if (phase >= PHASE_WRITE) {
        add_sentence(page, ui, step->write, mark->sentence);
        add_assessment(page, assessment_of(ui, attempt->record.step));
    }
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

/* Any lesson has a report, but only an experiment is sure to be written up. */
static void add_report_line(struct page *page, const struct ui *ui)
{
    const struct lesson_session *session = ui->sandbox->session;
    bool has_experiment = false;
    for (int i = 0; i < session->lesson.step_count; i++) {
        has_experiment |= step_is_experiment(&session->lesson.steps[i]);
    }
    if (has_experiment && ui->client != NULL) {
        add_part(page, INK_PLAIN, "Your teacher can print your report.");
    } else if (has_experiment && session->hand_in_path != NULL) {
        add_part(page, INK_PLAIN, "`shoal report` makes a page to print of it.");
    }
}

static void add_written_points(struct page *page, const struct ui *ui)
{
    const struct lesson *lesson = &ui->sandbox->session->lesson;
    int points = 0;
    int marked = 0;
    for (int step = 0; step < lesson->step_count; step++) {
        const struct assessment *assessment = assessment_of(ui, step);
        points += assessment_points(assessment, lesson->steps[step].write_points);
        marked += assessment != NULL && assessment->points != NO_POINTS
                      ? lesson->steps[step].write_points
                      : 0;
    }
    struct text line = {0};
    if (marked > 0) {
        text_print(&line, "Your writing has earned %d of %d more. C shows why.", points, marked);
    } else if (lesson_write_points(lesson) > 0) {
        text_print(&line, "Your teacher can give %d more for your writing.",
                   lesson_write_points(lesson));
    }
    add_part(page, INK_GOOD, text_string(&line));
    text_free(&line);
}

static void write_ending(struct page *page, const struct ui *ui)
{
    const struct lesson_session *session = ui->sandbox->session;
    int score = 0;
    for (int step = 0; step < session->lesson.step_count; step++) {
        struct mark mark = attempt_mark(session->attempt, step);
        score += mark_score(&mark, &session->lesson.steps[step]);
    }
    int out_of = lesson_points(&session->lesson);
    char *verdict = string_print("You have finished,\nwith %d of %d points.", score, out_of);
    add_part(page, INK_GOOD, verdict);
    free(verdict);
    add_written_points(page, ui);
    if (ui->client != NULL) {
        add_receipt(page, ui->client, session->lesson.file);
    } else if (session->hand_in_path != NULL) {
        /* A whole path would break in the middle of the name. The bottom line has it. */
        add_labelled(page, INK_PLAIN, "Your hand-in:\n", strrchr(session->hand_in_path, '/') + 1);
    }
    add_report_line(page, ui);
    add_part(page, INK_PLAIN, "b goes back to the last step, and a to the first.");
    add_part(page, INK_PLAIN,
             score < out_of ? "A goal that you missed still counts if you reach it." : "");
}

struct page lesson_page_write(struct page page, const struct ui *ui)
{
    if (sandbox_attempt(ui->sandbox)->record.finished) {
        write_ending(&page, ui);
    } else {
        write_step(&page, ui);
    }
    return page;
}

struct page_rows lesson_page_rows(const struct ui *ui, int width)
{
    const struct attempt *attempt = sandbox_attempt(ui->sandbox);
    const struct step *step = attempt_step(attempt);
    struct page page = {.pane = pane_unseen(width)};
    struct page_rows rows = {0};
    if (attempt->record.finished) {
        return (struct page_rows){.outcome =
                                      larger_int(lesson_page_write(page, ui).y, ENDING_ROWS)};
    }
    add_part(&page, INK_PLAIN, step->say);
    add_assignment(&page, attempt);
    int said = page.y;
    add_part(&page, INK_PLAIN, step->ask);
    add_choices(&page, step, NO_CHOICE);
    page.y += question_takes_number(step);
    rows.opening = page.y;
    rows.question = page.y - said;
    page.y = step->ask[0] != '\0' ? 0 : said;
    add_part(&page, INK_PLAIN, step->task);
    struct mark mark = attempt_mark(attempt, attempt->record.step);
    add_hints(&page, step, &mark);
    rows.task = page.y;
    page.y = (step->ask[0] != '\0') + (step->record[0] != '\0');
    add_part(&page, INK_PLAIN, step->why);
    rows.outcome = page.y;
    page.y = said + 2;
    add_part(&page, INK_PLAIN, step->write);
    rows.outcome = larger_int(rows.outcome, step->write[0] != '\0' ? page.y : 0);
    page.y = said + 2;
    add_part(&page, INK_PLAIN, step->hypothesis);
    rows.task += step_is_experiment(step);
    rows.outcome = larger_int(rows.outcome, step_is_experiment(step) ? page.y : 0);
    return rows;
}
