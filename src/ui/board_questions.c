#include "ui/board_questions.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "class/server.h"
#include "draw/chart_cells.h"
#include "lesson/question.h"
#include "ui/status.h"

#define BAR_WIDTH 17
#define FRAME_ROWS 2
#define PLOT_ROWS 14 /* it asks for these, and fills whatever it gets */

enum question_kind {
    QUESTION_CHOICE,
    QUESTION_NUMBER,
    QUESTION_RECORD,
    QUESTION_HYPOTHESIS,
    QUESTION_SENTENCE,
    QUESTION_KINDS
};

struct question {
    int lesson;
    int step;
    enum question_kind kind;
};

static bool is_plotted(struct question question)
{
    return question.kind == QUESTION_NUMBER || question.kind == QUESTION_RECORD;
}

static const char *wording(const struct step *step, enum question_kind kind)
{
    bool takes_number = question_takes_number(step);
    const char *const wordings[] = {takes_number ? "" : step->ask, takes_number ? step->ask : "",
                                    step->record, step->hypothesis, step->write};
    return wordings[kind];
}

/* The caller frees the list. */
static struct question *list_questions(const struct collection *collection, int *count)
{
    struct question *questions = NULL;
    for (int lesson = 0; lesson < collection->lesson_count; lesson++) {
        for (int i = 0; i < collection->lessons[lesson].step_count * QUESTION_KINDS; i++) {
            struct question question = {lesson, i / QUESTION_KINDS,
                                        (enum question_kind)(i % QUESTION_KINDS)};
            if (*wording(&collection->lessons[lesson].steps[question.step], question.kind) !=
                '\0') {
                APPEND(questions, *count, question);
            }
        }
    }
    return questions;
}

static struct mark mark_of(const struct member *member, struct question question)
{
    const struct marks *marks = &member->lessons[question.lesson].marks;
    return question.step < marks->count ? marks->items[question.step] : (struct mark){0};
}

/* The right answer is not marked, so that the board can be shown to the class. */
static int draw_choices(struct pane pane, int y, const struct collection *collection,
                        struct question question)
{
    const struct lines *choices =
        &collection->lessons[question.lesson].steps[question.step].choices;
    for (int choice = 0; choice < choices->count; choice++, y++) {
        int votes = 0;
        for (int i = 0; i < collection->member_count; i++) {
            votes += mark_of(&collection->members[i], question).answer == choice + 1;
        }
        status_draw_bar(pane_part(pane, 0, y, BAR_WIDTH, y >= 0),
                        (double)votes / larger_int(collection->member_count, 1), INK_KEY);
        int x = pane_print(pane, BAR_WIDTH, y, INK_BOLD, "%3d  ", votes);
        pane_text(pane, x, y, INK_PLAIN, choices->items[choice]);
    }
    return y;
}

/* A plot does not scroll. One of recorded numbers names its own axes in place of a question. */
static int draw_numbers(struct pane pane, struct pooled pooled)
{
    struct chart chart = pooled_chart(pooled);
    if (pooled.is_of_answers) {
        pane_text(pane_cut_top(&pane, 1), 0, 0, INK_BOLD,
                  pooled_lesson(pooled)->steps[pooled.step].ask);
    }
    for (int i = 0; i < chart.notes.count; i++) {
        pane_text(pane_cut_top(&pane, 1), 0, 0, INK_KEY, chart.notes.items[i]);
    }
    chart_draw(pane, &chart);
    chart_free(&chart);
    return PLOT_ROWS;
}

static int compare_hashes(const void *first, const void *second)
{
    uint64_t a = hash_text(*(char *const *)first);
    uint64_t b = hash_text(*(char *const *)second);
    return (a > b) - (a < b);
}

/* Without names they are shuffled too, or the alphabet would tell who wrote which. */
static int draw_sentences(struct pane pane, int y, const struct server *server,
                          struct question question)
{
    struct lines lines = {0};
    for (int i = 0; i < server->collection->member_count; i++) {
        const struct member *member = &server->collection->members[i];
        struct mark mark = mark_of(member, question);
        const char *sentence =
            question.kind == QUESTION_HYPOTHESIS ? mark.hypothesis : mark.sentence;
        const char *who = user_in_short(member->user, member->name);
        if (sentence != NULL) {
            lines_add(&lines, server->hides_names ? string_copy(sentence)
                                                  : string_print("%s: %s", who, sentence));
        }
    }
    if (server->hides_names && lines.count > 1) {
        qsort(lines.items, (size_t)lines.count, sizeof *lines.items, compare_hashes);
    }
    for (int i = 0; i < lines.count; i++) {
        pane_text(pane, 0, y, INK_KEY, "-");
        y = pane_prose(pane, 2, y, INK_PLAIN, lines.items[i]);
    }
    lines_free(&lines);
    return y;
}

/* Returns how many questions there are. With any, *place is that of the board's own. */
static int find_question(const struct collection *collection, const struct board *board,
                         struct question *question, int *place)
{
    int count = 0;
    struct question *questions = list_questions(collection, &count);
    if (count > 0) {
        *place = (board->question % count + count) % count;
        *question = questions[*place];
    }
    free(questions);
    return count;
}

bool board_pooled_numbers(const struct collection *collection, const struct board *board,
                          struct pooled *pooled)
{
    struct question question = {0};
    find_question(collection, board, &question, &(int){0});
    *pooled = (struct pooled){collection, question.lesson, question.step,
                              question.kind == QUESTION_NUMBER};
    return is_plotted(question) && pooled_count(*pooled) > 0;
}

int board_draw_question(struct pane pane, const struct ui *ui)
{
    const struct collection *collection = ui->server->collection;
    const struct board *board = &ui->board;
    struct question chosen = {0};
    struct pooled pooled;
    int place = 0;
    int count = find_question(collection, board, &chosen, &place);
    if (count == 0) {
        return 0;
    }
    const struct lesson *lesson = &collection->lessons[chosen.lesson];
    char *title = string_print("question %d of %d: %s, step %d%s", place + 1, count, lesson->name,
                               chosen.step + 1, count > 1 ? " (left/right)" : "");
    pane = pane_frame(pane, title);
    free(title);
    if (board_pooled_numbers(collection, board, &pooled)) {
        return draw_numbers(pane, pooled) + FRAME_ROWS;
    }
    int y = pane_prose(pane, 0, -board->scroll, INK_BOLD,
                       wording(&lesson->steps[chosen.step], chosen.kind));
    if (is_plotted(chosen)) {
        y = pane_prose(pane, 0, y, INK_PLAIN, "None yet.");
    } else if (chosen.kind == QUESTION_CHOICE) {
        y = draw_choices(pane, y, collection, chosen);
    } else {
        y = draw_sentences(pane, y, ui->server, chosen);
    }
    return board->scroll + y + FRAME_ROWS;
}
