/* Cutting a formula into tokens: numbers, names, signs and brackets. */
#pragma once

#include <stddef.h>

#include "formula/formula.h"

enum token_kind {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_NAME,
    TOKEN_SIGN,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_STRANGE, /* no part of the language */
};

struct token {
    enum token_kind kind;
    enum word sign;
    int start;
    int end;
};

/* The first token at or after `start`. */
struct token token_at(const char *text, int start, const struct dialect *dialect);

/* Whether a name can hold this byte. A dot only joins two names. */
bool is_name_byte(char byte);
