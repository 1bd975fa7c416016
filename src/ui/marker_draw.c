#include "ui/marker_draw.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "ui/key_hints.h"

#define LABEL_COLUMNS 12
#define NAMES_LISTED 6
#define KEY_ROWS 2

/* The points stay in one place for most answers, and near them. */
#define USUAL_TEXT_ROWS 10

/* Takes ownership of the prose, and returns the row after it. */
static int add_part(struct pane pane, int y, const char *label, struct ink ink, char *prose)
{
    pane_text(pane, 1, y, INK_FAINT, label);
    y = pane_prose(pane, LABEL_COLUMNS, y, ink, prose);
    free(prose);
    return y;
}

static char *name_of(const struct marker *marker, int answer)
{
    const struct work *work = marker_question(marker)->answers[answer].work;
    return marker->hides_names ? string_print("answer %d", answer + 1)
                               : user_in_words(work->user, work->name);
}

/* NULL if the answer on screen is like no other. */
static char *identical_answers(const struct marker *marker)
{
    const struct written_question *question = marker_question(marker);
    struct text names = {0};
    int count = 0;
    for (int i = 0; i < question->count; i++) {
        bool is_same = i != marker->answer &&
                       question->answers[i].group == question->answers[marker->answer].group;
        count += is_same;
        if (is_same && count <= NAMES_LISTED) {
            char *name = name_of(marker, i);
            text_join(&names, ", ", name);
            free(name);
        }
    }
    if (count > NAMES_LISTED) {
        text_print(&names, " and %d more", count - NAMES_LISTED);
    }
    return count > 0 ? text_take(&names) : NULL;
}

static int add_remarks(struct pane pane, int y, const struct marker *marker)
{
    const struct written_answer *answer = &marker_question(marker)->answers[marker->answer];
    const struct assessment *assessment = marker_assessment(marker);
    char *identical = identical_answers(marker);
    if (identical != NULL) {
        y = add_part(pane, y, "Identical", INK_WARNING,
                     string_print("The same words as %s.", identical));
    }
    if (answer->is_model_answer) {
        y = add_part(pane, y, "Identical", INK_WARNING,
                     string_copy("The same words as the model answer."));
    }
    if (answer->first != NULL) {
        y = add_part(pane, y, "Rewritten", INK_WARNING,
                     string_print("Before seeing the model answer they wrote: %s", answer->first));
    }
    if (assessment != NULL && !sentences_include(assessment->answer, answer->text)) {
        y = add_part(pane, y, "Changed", INK_WARNING,
                     string_print("When you marked it, it read: %s", assessment->answer));
    }
    free(identical);
    return y;
}

/* The question, the model answer and the student's, from row `y` down. Returns the row after. */
static int write_text(struct pane pane, int y, const struct marker *marker)
{
    const struct step *step = marker_step(marker);
    const struct written_answer *answer = &marker_question(marker)->answers[marker->answer];
    pane = pane_part(pane, 0, 0, pane.width - 1, pane.height);
    y = add_part(pane, y, "Question", INK_PLAIN, string_copy(step->write));
    y = add_part(pane, y, "Model", INK(HUE_GREEN, EMPHASIS_NONE),
                 string_copy(step->why[0] != '\0' ? step->why : "(The step has no `why`.)")) +
        1;
    y = add_part(pane, y, "Student", INK_KEY, name_of(marker, marker->answer));
    if (answer->hypothesis != NULL) {
        y = add_part(pane, y, "Hypothesis", INK_PLAIN, string_copy(answer->hypothesis));
    }
    y = add_part(pane, y, "Answer", INK_BOLD, string_copy(answer->text));
    return add_remarks(pane, y + 1, marker);
}

static void draw_points(struct pane pane, const struct marker *marker)
{
    const struct assessment *assessment = marker_assessment(marker);
    int most = marker_step(marker)->write_points;
    enum assessment_state state =
        written_state(&marker->assessments, marker_question(marker), marker->answer);
    pane_text(pane, 1, 0, INK_FAINT, "Points");
    if (state == ASSESSMENT_NOT_NEEDED) {
        pane_text(pane, LABEL_COLUMNS, 0, INK_PLAIN,
                  "This question earns none. It can have comments.");
    } else if (state == ASSESSMENT_DUE) {
        pane_print(pane, LABEL_COLUMNS, 0, INK_PLAIN, "_ of %d", most);
    } else {
        int x = pane_print(pane, LABEL_COLUMNS, 0, INK_CHOSEN, " %d of %d ", assessment->points,
                           assessment->out_of);
        if (state == ASSESSMENT_OUTDATED) {
            pane_print(pane, x + 1, 0, INK_WARNING,
                       "from before. Give the points again, out of %d.", most);
        }
    }
}

static bool has_comment(const struct marker *marker, const char *comment)
{
    const struct assessment *assessment = marker_assessment(marker);
    return assessment != NULL && lines_find(&assessment->comments, comment) >= 0;
}

/* One that has no key is listed only where it is given. */
static bool is_listed(const struct marker *marker, int place)
{
    return place < COMMENT_KEYS ||
           has_comment(marker, marker->offered[marker->question].items[place]);
}

static int listed_comments(const struct marker *marker)
{
    int count = 0;
    for (int i = 0; i < marker->offered[marker->question].count; i++) {
        count += is_listed(marker, i);
    }
    return count;
}

static void draw_comments(struct pane pane, const struct marker *marker)
{
    const struct lines *offered = &marker->offered[marker->question];
    int rows = larger_int(pane.height, 1);
    int width = pane.width / larger_int((listed_comments(marker) + rows - 1) / rows, 1);
    for (int i = 0, shown = 0; i < offered->count; i++) {
        if (is_listed(marker, i)) {
            struct pane line = pane_part(pane, shown / rows * width, shown % rows, width, 1);
            bool is_given = has_comment(marker, offered->items[i]);
            pane_put(line, 1, 0, (char)(i < COMMENT_KEYS ? 'a' + i : ' '), INK_KEY);
            pane_print(line, 3, 0, is_given ? INK_BOLD : INK_PLAIN, "[%c] %s", is_given ? 'x' : ' ',
                       offered->items[i]);
            shown++;
        }
    }
    if (offered->count == 0) {
        pane_text(pane, 1, 0, INK_FAINT,
                  "Press t to type one. It then gets a letter, to use it again.");
    }
}

struct marker_layout {
    struct pane top;
    struct pane text;
    struct pane points;
    struct pane comments; /* with its heading */
    struct pane message;
    struct pane keys;
};

static struct marker_layout lay_out(const struct marker *marker, struct pane screen)
{
    struct marker_layout layout = {.top = pane_cut_top(&screen, 1)};
    layout.keys = pane_cut_bottom(&screen, KEY_ROWS);
    layout.message = pane_cut_bottom(
        &screen,
        larger_int(pane_prose(pane_unseen(screen.width), 1, 0, INK_PLAIN, marker->message), 1));
    int comment_rows = clamp_int(listed_comments(marker), 1, larger_int(screen.height * 2 / 5, 1));
    int most_rows = marker->is_at_end ? screen.height : screen.height - comment_rows - 2;
    int rows = marker->is_at_end ? most_rows : write_text(pane_unseen(screen.width), 0, marker);
    layout.text = pane_cut_top(
        &screen, clamp_int(larger_int(rows, USUAL_TEXT_ROWS), 0, larger_int(most_rows, 0)));
    layout.points = pane_cut_top(&screen, !marker->is_at_end);
    layout.comments = screen;
    return layout;
}

int marker_most_scroll(const struct marker *marker, struct pane screen)
{
    struct pane text = lay_out(marker, screen).text;
    return larger_int(write_text(pane_unseen(text.width), 0, marker) - text.height, 0);
}

static void draw_top(struct pane pane, const struct marker *marker)
{
    const struct written_question *question = marker_question(marker);
    int waiting = marker_waiting(marker, -1);
    int x =
        pane_print(pane, 1, 0, INK_BOLD, "%s, step %d", question->lesson->name, question->step + 1);
    x = pane_print(pane, x + 3, 0, INK_PLAIN, "question %d of %d   answer %d of %d",
                   marker->question + 1, marker->written->count, marker->answer + 1,
                   question->count);
    pane_print(pane, x + 3, 0, waiting > 0 ? INK_WARNING : INK_GOOD, "%d to mark", waiting);
}

static void draw_end(struct pane pane, const struct marker *marker)
{
    bool is_done = marker_waiting(marker, -1) == 0;
    int y = pane_prose(pane, 1, 1, is_done ? INK_GOOD : INK_WARNING,
                       is_done ? "That was the last answer, and none is left to mark."
                               : "That was the last answer, but some have no points yet. Enter "
                                 "goes to the first.") +
            1;
    for (int i = 0; i < marker->written->count; i++, y++) {
        const struct written_question *question = &marker->written->questions[i];
        pane_print(pane, 1, y, INK_PLAIN, "%s, step %d: %d answered, %d to mark",
                   question->lesson->name, question->step + 1, question->count,
                   marker_waiting(marker, i));
    }
    pane_prose(pane, 1, y + 1, INK_PLAIN,
               "All that you gave is saved. It counts in shoal grade, and students read it when "
               "they next join.");
}

/* clang-format off */
static void draw_keys(struct pane pane, const struct marker *marker, bool can_scroll)
{
    int most = marker_step(marker)->write_points;
    char *digits = string_print("0-%d", most);
    char *identical = identical_answers(marker);
    bool marks = !marker->is_at_end;
    const struct key_hint giving[] = {
        {digits, "points", marks && most > 0},
        {"letter", "comment", marks && marker->offered[marker->question].count > 0},
        {"t", "type a comment", marks},
        {"s", "same for the identical", marks && identical != NULL},
        {"enter", marks ? "next" : "start again", true}};
    const struct key_hint moving[] = {
        {"up/down", "scroll", marks && can_scroll},
        {"left/right", "answers", true},
        {"tab", "question", marker->written->count > 1},
        {"v", marker->hides_names ? "show names" : "hide names", marks},
        {"backspace", "no points", marks && most > 0},
        {"q", "quit", true}};
    key_hints_draw(pane_row(pane, 0), giving, COUNT_OF(giving));
    key_hints_draw(pane_row(pane, 1), moving, COUNT_OF(moving));
    free(identical);
    free(digits);
}
/* clang-format on */

static void draw_prompt(struct pane pane, const struct prompt *prompt)
{
    static const struct key_hint hints[] = {{"enter", "give this comment", true},
                                            {"up", "an earlier one", true},
                                            {"esc", "cancel", true}};
    prompt_draw(pane_row(pane, 0), prompt);
    key_hints_draw(pane_row(pane, 1), hints, COUNT_OF(hints));
}

void marker_draw(const struct marker *marker, struct pane screen)
{
    struct marker_layout layout = lay_out(marker, screen);
    int most_scroll = marker_most_scroll(marker, screen);
    if (marker->is_at_end) {
        draw_end(layout.text, marker);
    } else {
        draw_top(layout.top, marker);
        write_text(layout.text, -marker->scroll, marker);
        draw_points(layout.points, marker);
        draw_comments(pane_heading(layout.comments, "comments"), marker);
    }
    if (!marker->is_at_end && marker->scroll < most_scroll) {
        pane_text(layout.text, 1, layout.text.height - 1, INK_CHOSEN, "more below");
    }
    pane_prose(layout.message, 1, 0, INK_WARNING, marker->message);
    if (marker->prompt.kind != PROMPT_CLOSED) {
        draw_prompt(layout.keys, &marker->prompt);
    } else {
        draw_keys(layout.keys, marker, most_scroll > 0);
    }
}
