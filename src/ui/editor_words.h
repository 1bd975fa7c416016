/* The words that the editor completes and explains. */
#pragma once

#include "sandbox/readout.h"
#include "ui/editor.h"

/* The language's words, each with its meaning. The caller frees the rows. */
void editor_add_phrases(struct rows *words);

/* What the editor says about the place of its cursor. The caller frees both texts. */
struct word_help {
    char *meaning;
    char *completions; /* empty if Tab has nothing to add */
};

struct word_help editor_word_help(const struct editor *editor, const struct setup *setup);

/* Completes the word before the cursor as far as it is sure, or else takes the first that fits. */
void editor_complete(struct editor *editor, const struct setup *setup);

/* Types the word at the cursor, with a function's bracket or a key's = after it. */
void editor_insert_word(struct editor *editor, const char *word);

/* Whether the cursor is in a comment or in `about`, where any character is text. */
bool editor_is_in_prose(const struct editor *editor);
