#include "formula/lexer.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

#define DIGITS "0123456789"

/* No species can have one of these in its name. */
#define NEVER_IN_A_NAME " \t,=<>!()/\"'"

/* A longer sign comes before a shorter one that it starts with. A word processor makes the last
 * four. */
static const struct {
    const char *text;
    enum token_kind kind;
    enum word sign;
} signs[] = {
    {"**", .kind = TOKEN_STRANGE},
    {"=>", .kind = TOKEN_STRANGE},
    {"=<", .kind = TOKEN_STRANGE},
    {"<>", .kind = TOKEN_STRANGE},
    {"(", .kind = TOKEN_OPEN},
    {")", .kind = TOKEN_CLOSE},
    {",", .kind = TOKEN_COMMA},
    {"<=", TOKEN_SIGN, WORD_AT_MOST},
    {">=", TOKEN_SIGN, WORD_AT_LEAST},
    {"!=", TOKEN_SIGN, WORD_UNEQUAL},
    {"==", TOKEN_SIGN, WORD_EQUAL},
    {"<", TOKEN_SIGN, WORD_LESS},
    {">", TOKEN_SIGN, WORD_MORE},
    {"=", TOKEN_SIGN, WORD_EQUAL},
    {"+", TOKEN_SIGN, WORD_ADD},
    {"-", TOKEN_SIGN, WORD_SUBTRACT},
    {"*", TOKEN_SIGN, WORD_MULTIPLY},
    {"/", TOKEN_SIGN, WORD_DIVIDE},
    {"^", TOKEN_SIGN, WORD_POWER},
    {"\u2264", TOKEN_SIGN, WORD_AT_MOST},
    {"\u2265", TOKEN_SIGN, WORD_AT_LEAST},
    {"\u2260", TOKEN_SIGN, WORD_UNEQUAL},
    {"\u00F7", TOKEN_SIGN, WORD_DIVIDE},
};

bool is_name_byte(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') || byte == '_' || (byte & 0x80) != 0;
}

/* -1 if the text starts with none. */
static int sign_at(const char *text)
{
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (string_starts_with(text, signs[i].text)) {
            return i;
        }
    }
    return -1;
}

static bool goes_on_as_name(const char *text)
{
    return is_name_byte(*text) && sign_at(text) < 0;
}

static bool is_known(const struct dialect *dialect, const char *text, int length)
{
    char name[WORD_ROOM];
    snprintf(name, sizeof name, "%.*s", length, text);
    return length < WORD_ROOM && dialect->knows(dialect, name);
}

static bool starts_with_axis(const char *text)
{
    return text[0] == '.' && text[1] != '\0' && strchr("xyzXYZ", text[1]) != NULL &&
           !goes_on_as_name(text + 2);
}

/* A name takes in its dots, apart from a last .x, .y or .z that asks for a part of it. */
static int name_length(const char *text, const struct dialect *dialect)
{
    int length = 0;
    while (goes_on_as_name(text + length) || (length > 0 && text[length] == '.')) {
        length++;
    }
    bool has_axis =
        length > 2 && starts_with_axis(text + length - 2) && !is_known(dialect, text, length);
    return has_axis ? length - 2 : length;
}

/* In a goal, `blue-tang.population` is one name, and `births-deaths` is two. */
static int longest_known_name(const char *text, const struct dialect *dialect)
{
    int length = (int)strcspn(text, NEVER_IN_A_NAME);
    while (length > 0 && (goes_on_as_name(text + length) || text[length] == '.' ||
                          !is_known(dialect, text, length))) {
        length--;
    }
    return length;
}

/* A goal may have a word in quotes, as in state = "school". */
static int quoted_length(const char *text)
{
    const char *close = *text == '"' || *text == '\'' ? strchr(text + 1, *text) : NULL;
    return close != NULL ? (int)(close + 1 - text) : 0;
}

static int unusual_name_length(const char *text, const struct dialect *dialect)
{
    if (dialect->kind == DIALECT_RULE || strchr("+-", *text) != NULL) {
        return 0;
    }
    return quoted_length(text) > 0 ? quoted_length(text) : longest_known_name(text, dialect);
}

static struct token name_or_sign(const char *text, int start, int length)
{
    char name[WORD_ROOM];
    snprintf(name, sizeof name, "%.*s", length, text + start);
    struct phrase phrase;
    if (phrase_find(name, &phrase) && phrase.word >= WORD_WHERE) {
        return (struct token){TOKEN_SIGN, phrase.word, start, start + length};
    }
    return (struct token){TOKEN_NAME, WORD_UNKNOWN, start, start + length};
}

struct token token_at(const char *text, int start, const struct dialect *dialect)
{
    start += (int)strspn(text + start, " \t");
    const char *here = text + start;
    if (*here == '\0') {
        return (struct token){TOKEN_END, WORD_UNKNOWN, start, start};
    }
    if (strchr(DIGITS ".", *here) != NULL && number_length(here) > 0) {
        return (struct token){TOKEN_NUMBER, WORD_NUMBER, start, start + (int)number_length(here)};
    }
    if (starts_with_axis(here)) {
        return (struct token){TOKEN_SIGN, WORD_AXIS, start, start + 2};
    }
    int length = unusual_name_length(here, dialect);
    length = length > 0 ? length : name_length(here, dialect);
    if (length > 0) {
        return name_or_sign(text, start, length);
    }
    int sign = sign_at(here);
    if (sign < 0) {
        return (struct token){TOKEN_STRANGE, WORD_UNKNOWN, start, start + 1};
    }
    return (struct token){signs[sign].kind, signs[sign].sign, start,
                          start + (int)strlen(signs[sign].text)};
}
