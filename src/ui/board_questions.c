#include "ui/board_questions.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/status.h"

#define BAR_WIDTH 17

enum question_kind { QUESTION_CHOICE, QUESTION_NUMBER, QUESTION_SENTENCE, QUESTION_KINDS };

struct question {
    int lesson;
    int step;
    enum question_kind kind;
};

static const char *wording(const struct step *step, enum question_kind kind)
{
    const char *const wordings[] = {step->ask, step->record, step->write};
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

static int draw_numbers(struct pane pane, int y, const struct collection *collection,
                        struct question question)
{
    struct text all = {0};
    double total = 0;
    double low = INFINITY;
    double high = -INFINITY;
    int count = 0;
    for (int i = 0; i < collection->member_count; i++) {
        const char *recorded = mark_of(&collection->members[i], question).recorded;
        double number = 0;
        bool is_number = recorded != NULL && number_read(recorded, &number, &(struct problem){0});
        if (is_number) {
            total += number;
            low = fmin(low, number);
            high = fmax(high, number);
            count++;
        }
        if (recorded != NULL) {
            text_join(&all, "  ", is_number ? number_brief(number).text : recorded);
        }
    }
    if (count > 0) {
        pane_print(pane, 0, y++, INK_KEY, "mean %s of %d, from %s to %s",
                   number_brief(total / count).text, count, number_brief(low).text,
                   number_brief(high).text);
    }
    y = pane_prose(pane, 0, y, INK_PLAIN, all.length > 0 ? text_string(&all) : "None yet.");
    text_free(&all);
    return y;
}

static int draw_sentences(struct pane pane, int y, const struct collection *collection,
                          struct question question)
{
    for (int i = 0; i < collection->member_count; i++) {
        const char *sentence = mark_of(&collection->members[i], question).sentence;
        if (sentence != NULL) {
            char *line = string_print("%s: %s", collection->members[i].user, sentence);
            y = pane_prose(pane, 0, y, INK_PLAIN, line);
            free(line);
        }
    }
    return y;
}

int board_draw_question(struct pane pane, const struct collection *collection,
                        const struct board *board)
{
    static int (*const draw_answers[])(struct pane, int, const struct collection *,
                                       struct question) = {draw_choices, draw_numbers,
                                                           draw_sentences};
    int count = 0;
    struct question *questions = list_questions(collection, &count);
    if (count == 0) {
        return 0;
    }
    int place = (board->question % count + count) % count;
    struct question chosen = questions[place];
    const struct lesson *lesson = &collection->lessons[chosen.lesson];
    char *title = string_print("question %d of %d: %s, step %d", place + 1, count, lesson->name,
                               chosen.step + 1);
    pane = pane_frame(pane, title);
    int y = pane_prose(pane, 0, -board->scroll, INK_BOLD,
                       wording(&lesson->steps[chosen.step], chosen.kind));
    y = draw_answers[chosen.kind](pane, y, collection, chosen);
    free(title);
    free(questions);
    return board->scroll + y + 2;
}
