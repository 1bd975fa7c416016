/* What to tell someone whose formula cannot be read: the cause, and then the cure. */
#pragma once

#include "formula/lexer.h"

/* `next` cannot follow `last`, which is TOKEN_END at the start. */
void advise_on_token(const char *text, struct token last, struct token next, bool needs_value,
                     struct problem *problem);

/* Whether the text starts as plain English does: with an unknown word, and then another word. */
bool starts_as_sentence(const char *text, const struct dialect *dialect);
void advise_on_sentence(const char *text, const struct dialect *dialect, struct problem *problem);

/* A `(` follows a name that is no function. */
void advise_on_function(const char *name, const struct dialect *dialect, struct problem *problem);
void advise_on_operand_count(enum word function, int count, const struct dialect *dialect,
                             struct problem *problem);

/* For the unknown name in the guess, which has been offered the dialect's own names already. */
void advise_on_name(struct guess *guess, struct problem *problem);
