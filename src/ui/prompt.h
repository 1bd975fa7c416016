/* The line that is typed on: a command after `:`, a lesson's sentence, or a yes or no. */
#pragma once

#include "draw/canvas.h"

#define PROMPT_HISTORY 20

enum prompt_kind { PROMPT_CLOSED, PROMPT_COMMAND, PROMPT_SENTENCE, PROMPT_QUESTION };

/* Start it as {0}. */
struct prompt {
    enum prompt_kind kind;
    struct text line; /* for PROMPT_QUESTION, the command that a yes runs */
    size_t cursor;    /* in bytes */
    int box_width;    /* of a sentence on the screen, which is how far up and down move */

    struct text question;
    bool awaits_receipt; /* the question stands only until the teacher has the work */

    char *history[PROMPT_HISTORY];
    int recalled; /* how far back the up key has gone */
};

void prompt_open(struct prompt *prompt, enum prompt_kind kind, const char *start);
void prompt_ask(struct prompt *prompt, const char *question, const char *command);
void prompt_close(struct prompt *prompt);
void prompt_free(struct prompt *prompt);

/* Types, erases, moves the cursor or recalls an earlier command. False if the line is full. */
bool prompt_edit(struct prompt *prompt, int key);
void prompt_remember(struct prompt *prompt);

void prompt_draw(struct pane pane, const struct prompt *prompt);
