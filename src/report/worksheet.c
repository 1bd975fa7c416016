#include "report/worksheet.h"

#include <math.h>
#include <stdlib.h>

#include "base/number.h"
#include "lesson/attempt.h"
#include "lesson/question.h"
#include "report/html.h"
#include "report/tank_picture.h"
#include "sandbox/experiment_words.h"
#include "sandbox/goal_words.h"

#define BLANK "____________"
#define FEWEST_LINES 3
#define MOST_LINES 10
#define TABLE_ROWS 6

struct worksheet {
    struct text *page;
    struct attempt *attempt; /* at the step that is being written */
    bool has_answers;
};

static void add_lines(const struct worksheet *sheet, int count)
{
    for (int i = 0; !sheet->has_answers && i < count; i++) {
        text_add(sheet->page, "<p class=\"line\"></p>\n");
    }
}

/* Takes ownership of the text. */
static void add_answer(const struct worksheet *sheet, const char *label, char *text)
{
    if (sheet->has_answers && *text != '\0') {
        html_take(sheet->page, "p", "answer", string_print("%s: %s", label, text));
    }
    free(text);
}

static void add_heading(const struct worksheet *sheet, const struct lesson *lesson)
{
    int points = lesson_points(lesson) + lesson_write_points(lesson);
    struct text facts = {0};
    html_take(sheet->page, "h1", "",
              string_print("%s%s", lesson->title, sheet->has_answers ? ": answer key" : ""));
    html_add(sheet->page, "p", "", lesson->about);
    if (lesson->minutes > 0) {
        text_print(&facts, "About %d minutes. ", lesson->minutes);
    }
    text_print(&facts, "%d point%s.", points, points == 1 ? "" : "s");
    if (!name_is_file(lesson->file)) {
        text_print(&facts, " To start: shoal lesson %s", lesson->name);
    }
    html_take(sheet->page, "p", "remark", text_take(&facts));
    if (!sheet->has_answers) {
        html_add(sheet->page, "p", "blanks", "Name " BLANK BLANK BLANK "   Date " BLANK);
    }
    tank_picture_add(sheet->page, sheet->attempt->run->world,
                     "The tank as the lesson starts. Each student's is a little different.");
}

static void add_question(const struct worksheet *sheet, const struct step *step)
{
    html_add(sheet->page, "p", "question", step->ask);
    for (int i = 0; i < step->choices.count; i++) {
        bool is_marked = sheet->has_answers && step->answer == i + 1;
        html_take(sheet->page, "p", is_marked ? "choice right" : "choice",
                  string_print("%d. %s", i + 1, step->choices.items[i]));
    }
    if (question_takes_number(step) && sheet->has_answers) {
        add_answer(sheet, "Answer", question_right_answer(step));
    } else if (question_takes_number(step)) {
        html_add(sheet->page, "p", "blanks", "Answer: " BLANK);
    }
}

static void add_blank(const struct worksheet *sheet, const char *start, const char *name)
{
    if (!sheet->has_answers) {
        html_take(sheet->page, "p", "blanks", string_print("%s%s: " BLANK BLANK, start, name));
    }
}

static void add_blanks(const struct worksheet *sheet, const struct step *step)
{
    const struct attempt *attempt = sheet->attempt;
    if (step->assignment.key[0] != '\0') {
        add_blank(sheet, "Your own ", step->assignment.key);
    }
    if (step->goal[0] != '\0' && step->challenge.controls.count > 0) {
        add_blank(sheet, "What reached the goal", "");
    }
    for (int i = 0; i < 2; i++) {
        const struct term *term = expression_whole(&attempt->recordings[i]);
        if (term != NULL) {
            add_blank(sheet, "Recorded ", term_label(term, attempt));
        }
    }
    if (step_has_rounds(step)) {
        add_blank(sheet, "Your best score", "");
    }
}

static void add_results_table(const struct worksheet *sheet, const struct step *step)
{
    char *setting = lines_join(&step->experiment, " or ");
    char *measure = step->design.measure[0] != '\0'
                        ? measure_title(&sheet->attempt->run->world->setup, step->design.measure)
                        : string_copy("what you measured");
    text_add(sheet->page, "<table class=\"grid\">\n<tr>");
    html_take(sheet->page, "th", "", setting);
    html_take(sheet->page, "th", "", measure);
    text_add(sheet->page, "</tr>\n");
    for (int row = 0; row < TABLE_ROWS; row++) {
        text_add(sheet->page, "<tr><td></td><td></td></tr>\n");
    }
    text_add(sheet->page, "</table>\n");
}

static void add_teachers_notes(const struct worksheet *sheet, const struct step *step)
{
    add_answer(sheet, "Goal", string_copy(step->goal));
    add_answer(
        sheet, "Score to pass",
        string_copy(isnan(step->challenge.pass) ? "" : number_tidy(step->challenge.pass).text));
    add_answer(sheet, "One solution", lines_join(&step->solutions, "; "));
    add_answer(sheet, step->write[0] != '\0' ? "Model answer" : "Why", string_copy(step->why));
    for (int i = 0; sheet->has_answers && i < step->hints.count; i++) {
        html_take(sheet->page, "p", "remark",
                  string_print("Hint %d: %s", i + 1, step->hints.items[i]));
    }
}

static void add_step_heading(struct text *page, const struct step *step, int place)
{
    struct text points = {0};
    if (step->points > 0) {
        text_print(&points, "%d point%s", step->points, step->points == 1 ? "" : "s");
    }
    if (step->write_points > 0) {
        text_print(&points, "%s%d for the writing", step->points > 0 ? ", and " : "",
                   step->write_points);
    }
    text_print(page, "<h2><small>%s</small>Step %d</h2>\n", text_string(&points), place + 1);
    text_free(&points);
}

static void add_step(const struct worksheet *sheet)
{
    const struct step *step = attempt_step(sheet->attempt);
    text_add(sheet->page, "<section>\n");
    add_step_heading(sheet->page, step, sheet->attempt->record.step);
    html_add(sheet->page, "p", "", step->say);
    add_question(sheet, step);
    if (step_is_experiment(step)) {
        html_add(sheet->page, "p", "question", step->hypothesis);
        add_lines(sheet, FEWEST_LINES);
    }
    html_add(sheet->page, "p", "", step->task);
    add_blanks(sheet, step);
    if (step_is_experiment(step) && !sheet->has_answers) {
        add_results_table(sheet, step);
    }
    if (step->write[0] != '\0') {
        html_add(sheet->page, "p", "question", step->write);
        add_lines(sheet, clamp_int(step->write_points + 1, FEWEST_LINES, MOST_LINES));
    }
    add_teachers_notes(sheet, step);
    text_add(sheet->page, "</section>\n");
}

/* It skips through the lesson, so that each step's names are read in that step's own world. */
struct text worksheet_page(const struct lesson *lesson, bool has_answers)
{
    struct text body = {0};
    struct worksheet sheet = {&body, attempt_begin(lesson, 1, 1, (struct run_options){0}),
                              has_answers};
    add_heading(&sheet, lesson);
    for (int step = 0; step < lesson->step_count; step++) {
        add_step(&sheet);
        attempt_apply(sheet.attempt, &(struct action){.kind = ACTION_SKIP}, &(struct problem){0});
    }
    add_answer(&sheet, "What is learned", string_copy(lesson->learned));
    struct text page = html_page(lesson->title, &body);
    attempt_free(sheet.attempt);
    text_free(&body);
    return page;
}
