#include "ui/lesson_page.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "lesson/question.h"
#include "ui/lesson_text.h"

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

static void take_part(struct page *page, struct ink ink, char *prose)
{
    add_part(page, ink, prose);
    free(prose);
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

/* The cursor is a character in the text, so that it wraps with it and needs no color. */
static void add_box(struct page *page, const struct prompt *prompt)
{
    const char *line = text_string(&prompt->line);
    char *before = string_print("%.*s%s", (int)prompt->cursor, line,
                                prompt->cursor == prompt->line.length ? "_" : "|");
    struct pane unseen = pane_unseen(page->pane.width);
    int cursor_row = pane_prose(unseen, 0, page->y, INK_KEY, before) - 1;
    take_part(page, INK_KEY, string_print("%s%s", before, line + prompt->cursor));
    page->last_part = cursor_row - ROWS_ABOVE_CURSOR;
    free(before);
}

struct page lesson_page_write(struct page page, const struct ui *ui)
{
    struct lesson_text text = lesson_text_make(ui);
    int outcome_row = 0;
    for (int i = 0; i < text.count; i++) {
        const struct lesson_part *part = &text.parts[i];
        outcome_row = i == text.outcome ? page.y : outcome_row;
        if (part->kind == PART_CHOICES) {
            add_choices(&page, attempt_step(sandbox_attempt(ui->sandbox)), ui->lesson.choice);
        } else if (part->kind == PART_BOX) {
            add_box(&page, &ui->prompt);
        } else {
            add_part(&page, part->ink, part->prose);
        }
    }
    page.last_part = text.outcome != NO_PART ? outcome_row : page.last_part;
    lesson_text_free(&text);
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
    take_part(&page, INK_PLAIN, lesson_text_assignment(attempt));
    int said = page.y;
    add_part(&page, INK_PLAIN, step->ask);
    add_choices(&page, step, NO_CHOICE);
    page.y += question_takes_number(step);
    if (attempt_phase(attempt) == PHASE_ANSWER) {
        take_part(&page, INK_PLAIN, lesson_text_hint(attempt));
    }
    rows.opening = page.y;
    rows.question = page.y - said;
    page.y = step->ask[0] != '\0' ? 0 : said;
    add_part(&page, INK_PLAIN, step->task);
    take_part(&page, INK_PLAIN, lesson_text_hint(attempt));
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
