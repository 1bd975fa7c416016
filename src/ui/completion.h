/* Tab, at the prompt and in the editor. */
#pragma once

#include "ui/ui.h"

/* Start it as {.typed = ...}, and offer it each word that could stand there. */
struct completion {
    const char *typed;  /* the last word so far */
    struct text common; /* what all the matches start with */
    struct text matches;
    int count;
};

/* `ending` is added once the word is sure. */
void completion_offer(struct completion *completion, const char *word, const char *ending);
void completion_free(struct completion *completion);

/* Completes the last word as far as it is sure, and tells what else it could be. */
void complete_line(struct ui *ui);
