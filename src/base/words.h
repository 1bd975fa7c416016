/* Names and values as people type them: any letter case, either spelling, in quotes or not. */
#pragma once

#include "base/text.h"

#define WORD_ROOM 160

/* The caller frees what these three return. */

/* The text with plain spaces, minus signs and quotes in place of a word processor's. */
char *words_plain(const char *typed);

/* As words_plain, and without a trailing comment or surrounding quotes. Prose may hold a ; or a #,
 * so it needs words_prose. */
char *words_bare(const char *typed);

/* The text as typed, apart from one pair of quotes around the whole. */
char *words_prose(const char *typed);

/* Writes prose so that words_prose gets the same back. Control characters become ?. */
void words_write_prose(struct text *text, const char *prose);

/* Writes it as one word of a shell command, in quotes if it needs them. */
void words_write_for_shell(struct text *text, const char *word);

/* The canonical spelling that names are compared in: lower case, American, with _ for a dash. */
void words_fold(const char *name, char folded[WORD_ROOM]);
bool words_match(const char *a, const char *b);

/* 1 for on, yes, true or 1; 0 for their opposites; -1 for any other word. */
int words_switch(const char *word);

/* The place of `word` in a list that ends with NULL, or -1. */
int words_find(const char *const *list, const char *word);

/* "a, b or c", for the caller to free. */
char *words_list(const char *const *list);

/* Finds "did you mean": start it as {.typed = ...} and offer it each name that exists. */
struct guess {
    const char *typed;
    char best[WORD_ROOM]; /* empty while nothing is near enough */
    int edits;
};

void guess_offer(struct guess *guess, const char *name);
void guess_offer_all(struct guess *guess, const char *const *list);
