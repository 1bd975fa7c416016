#include "ui/prompt.h"

#include <string.h>

#include "base/key.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "lesson/attempt.h"
#include "ui/typing.h"

void prompt_open(struct prompt *prompt, enum prompt_kind kind, const char *start)
{
    char *line = string_copy(start);
    prompt_close(prompt);
    prompt->kind = kind;
    text_cut(&prompt->line, 0);
    text_add(&prompt->line, line);
    prompt->cursor = prompt->line.length;
    free(line);
}

void prompt_ask(struct prompt *prompt, const char *question, const char *command)
{
    prompt_open(prompt, PROMPT_QUESTION, command);
    text_cut(&prompt->question, 0);
    text_add(&prompt->question, question);
}

void prompt_close(struct prompt *prompt)
{
    prompt->kind = PROMPT_CLOSED;
    prompt->recalled = 0;
    prompt->awaits_receipt = false;
}

void prompt_free(struct prompt *prompt)
{
    text_free(&prompt->line);
    text_free(&prompt->question);
    for (int i = 0; i < PROMPT_HISTORY; i++) {
        free(prompt->history[i]);
    }
}

void prompt_remember(struct prompt *prompt)
{
    if (prompt->line.length == 0) {
        return;
    }
    free(prompt->history[PROMPT_HISTORY - 1]);
    memmove(prompt->history + 1, prompt->history, (PROMPT_HISTORY - 1) * sizeof *prompt->history);
    prompt->history[0] = string_copy(text_string(&prompt->line));
}

static void recall(struct prompt *prompt, int step)
{
    int place = prompt->recalled + step;
    if (place == 0 ||
        (place > 0 && place <= PROMPT_HISTORY && prompt->history[place - 1] != NULL)) {
        prompt_open(prompt, PROMPT_COMMAND, place > 0 ? prompt->history[place - 1] : "");
        prompt->recalled = place;
    }
}

bool prompt_edit(struct prompt *prompt, int key)
{
    int rows = (key == PRESS_DOWN) - (key == PRESS_UP);
    if (rows == 0) {
        return typing_press(&prompt->line, &prompt->cursor, key, SENTENCE_LIMIT);
    }
    if (prompt->kind == PROMPT_COMMAND) {
        recall(prompt, -rows);
    } else {
        prompt->cursor =
            typing_place_after(&prompt->line, prompt->cursor, rows * prompt->box_width);
    }
    return true;
}

/* A long line slides left, so that the cursor stays in sight. */
static void draw_command(struct pane pane, const struct prompt *prompt)
{
    const char *line = text_string(&prompt->line);
    char *before = string_copy_part(line, prompt->cursor);
    char *under =
        string_copy_part(line + prompt->cursor,
                         typing_place_after(&prompt->line, prompt->cursor, 1) - prompt->cursor);
    int x = smaller_int(2, pane.width - 1 - unicode_string_width(before));
    pane_text(pane, x, 0, INK_BOLD, line);
    pane_text(pane, x + unicode_string_width(before), 0, INK_CHOSEN, *under != '\0' ? under : " ");
    pane_text(pane, 0, 0, INK_KEY, " :");
    free(under);
    free(before);
}

void prompt_draw(struct pane pane, const struct prompt *prompt)
{
    if (prompt->kind == PROMPT_COMMAND) {
        draw_command(pane, prompt);
    } else {
        pane_text(pane, 1, 0, INK_KEY,
                  prompt->kind == PROMPT_QUESTION
                      ? "y for yes; any other key for no"
                      : "Type your answer. Enter keeps it; Esc goes to the tank's keys.");
    }
}
