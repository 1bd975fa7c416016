/* The line that is typed on: a command after `:`, a lesson's sentence, or a yes or no. */
#pragma once

#include "draw/canvas.h"

#define PROMPT_HISTORY 20

struct sandbox;

enum prompt_kind { PROMPT_CLOSED, PROMPT_COMMAND, PROMPT_SENTENCE, PROMPT_CONFIRM };

struct prompt {
    enum prompt_kind kind;
    struct text line;  /* for PROMPT_CONFIRM, the command that `y` runs */
    struct text draft; /* a sentence that Esc has left for later */
    char *history[PROMPT_HISTORY];
    int recalled; /* how far back the up key has gone */
};

void prompt_open(struct prompt *prompt, enum prompt_kind kind, const char *start);
void prompt_free(struct prompt *prompt);
void prompt_press(struct sandbox *sandbox, int key);
void prompt_draw(struct pane pane, const struct prompt *prompt);

/* In completion.c. Completes the last word as far as it is sure, and tells what else it could be.
 */
void prompt_complete(struct sandbox *sandbox);
