#include "ui/prompt.h"

#include <string.h>

#include "base/key.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "ui/commands.h"

#define LONGEST_LINE 2000 /* bytes */
#define LONGEST_CHARACTER 4

void prompt_open(struct prompt *prompt, enum prompt_kind kind, const char *start)
{
    prompt->kind = kind;
    prompt->recalled = 0;
    text_cut(&prompt->line, 0);
    text_add(&prompt->line, start);
}

void prompt_free(struct prompt *prompt)
{
    text_free(&prompt->line);
    text_free(&prompt->draft);
    for (int i = 0; i < PROMPT_HISTORY; i++) {
        free(prompt->history[i]);
    }
}

static void remember(struct prompt *prompt)
{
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

static void submit(struct sandbox *sandbox)
{
    struct prompt *prompt = &sandbox->prompt;
    if (prompt->kind == PROMPT_COMMAND && prompt->line.length > 0) {
        remember(prompt);
    }
    char *command = string_print("%s%s", prompt->kind == PROMPT_SENTENCE ? "sentence " : "",
                                 text_string(&prompt->line));
    prompt->kind = PROMPT_CLOSED;
    if (prompt->line.length > 0) {
        command_run(sandbox, command);
    }
    free(command);
}

static void leave(struct prompt *prompt)
{
    if (prompt->kind == PROMPT_SENTENCE) {
        text_cut(&prompt->draft, 0);
        text_add(&prompt->draft, text_string(&prompt->line));
    }
    prompt->kind = PROMPT_CLOSED;
}

void prompt_press(struct sandbox *sandbox, int key)
{
    struct prompt *prompt = &sandbox->prompt;
    size_t room = prompt->kind == PROMPT_SENTENCE ? SENTENCE_LIMIT : LONGEST_LINE;
    if (prompt->kind == PROMPT_CONFIRM ? key == 'y' || key == 'Y' : key == PRESS_ENTER) {
        submit(sandbox);
    } else if (key == PRESS_ESCAPE || prompt->kind == PROMPT_CONFIRM) {
        leave(prompt);
    } else if (key == PRESS_BACKSPACE) {
        unicode_erase_last(&prompt->line);
    } else if (key == PRESS_ERASE_LINE) {
        text_cut(&prompt->line, 0);
    } else if (prompt->kind == PROMPT_COMMAND && key == PRESS_TAB) {
        prompt_complete(sandbox);
    } else if (prompt->kind == PROMPT_COMMAND && (key == PRESS_UP || key == PRESS_DOWN)) {
        recall(prompt, key == PRESS_UP ? 1 : -1);
    } else if (prompt->line.length + LONGEST_CHARACTER > room) {
        sandbox_warn(sandbox, "The line is full.");
    } else if (key < PRESS_UP && !unicode_is_control((uint32_t)key)) {
        unicode_add(&prompt->line, (uint32_t)key);
    }
}

void prompt_draw(struct pane pane, const struct prompt *prompt)
{
    if (prompt->kind != PROMPT_COMMAND) {
        pane_text(pane, 1, 0, INK_KEY,
                  prompt->kind == PROMPT_CONFIRM
                      ? "y for yes; any other key for no"
                      : "Type your sentence. Enter keeps it; Esc leaves it for later.");
        return;
    }
    /* A long line slides left, so that its end stays in sight. */
    const char *line = text_string(&prompt->line);
    int x = smaller_int(2, pane.width - 1 - unicode_string_width(line));
    pane_put(pane, pane_text(pane, x, 0, INK_BOLD, line), 0, ' ', INK_CHOSEN);
    pane_text(pane, 0, 0, INK_KEY, " :");
}
