#include "ui/prompt.h"

#include <string.h>

#include "base/key.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "lesson/attempt.h"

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

/* The place this many characters on from the cursor, or back from it. */
static size_t place_after(const struct prompt *prompt, int characters)
{
    const char *line = text_string(&prompt->line);
    const char *place = line + prompt->cursor;
    for (; characters > 0 && *place != '\0'; characters--) {
        unicode_next(&place);
    }
    struct text before = {0};
    text_add_bytes(&before, line, (size_t)(place - line));
    for (; characters < 0; characters++) {
        unicode_erase_last(&before);
    }
    size_t length = before.length;
    text_free(&before);
    return length;
}

/* Puts the character, unless it is 0, in place of the bytes from `first` up to `end`. */
static bool replace(struct prompt *prompt, size_t first, size_t end, uint32_t character)
{
    struct text line = {0};
    text_add_bytes(&line, text_string(&prompt->line), first);
    if (character != 0) {
        unicode_add(&line, character);
    }
    size_t cursor = line.length;
    text_add(&line, text_string(&prompt->line) + end);
    bool fits = line.length <= SENTENCE_LIMIT || character == 0;
    text_free(fits ? &prompt->line : &line);
    prompt->line = fits ? line : prompt->line;
    prompt->cursor = fits ? cursor : prompt->cursor;
    return fits;
}

static void move_cursor(struct prompt *prompt, int key)
{
    int rows = (key == PRESS_DOWN) - (key == PRESS_UP);
    if (rows != 0 && prompt->kind == PROMPT_COMMAND) {
        recall(prompt, -rows);
    } else if (key == PRESS_HOME || key == PRESS_END) {
        prompt->cursor = key == PRESS_HOME ? 0 : prompt->line.length;
    } else {
        int columns = (key == PRESS_RIGHT) - (key == PRESS_LEFT);
        prompt->cursor = place_after(prompt, columns + rows * prompt->box_width);
    }
}

bool prompt_edit(struct prompt *prompt, int key)
{
    uint32_t character = press_character(key);
    if (key == PRESS_DELETE && prompt->cursor < prompt->line.length) {
        return replace(prompt, prompt->cursor, place_after(prompt, 1), 0);
    }
    if (key == PRESS_BACKSPACE || key == PRESS_DELETE) {
        return replace(prompt, place_after(prompt, -1), prompt->cursor, 0);
    }
    if (key == PRESS_ERASE_LINE) {
        return replace(prompt, 0, prompt->line.length, 0);
    }
    if (!unicode_is_control(character)) {
        return replace(prompt, prompt->cursor, prompt->cursor, character);
    }
    move_cursor(prompt, key);
    return true;
}

/* A long line slides left, so that the cursor stays in sight. */
static void draw_command(struct pane pane, const struct prompt *prompt)
{
    const char *line = text_string(&prompt->line);
    char *before = string_copy_part(line, prompt->cursor);
    char *under = string_copy_part(line + prompt->cursor, place_after(prompt, 1) - prompt->cursor);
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
