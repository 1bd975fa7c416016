/* UTF-8, and the other encodings that editors save in. */
#pragma once

#include <stdint.h>

#include "base/lines.h"
#include "base/text.h"

#define UNICODE_UNKNOWN 0xFFFDU

/* Reads one character and moves the cursor on. A bad byte reads as UNICODE_UNKNOWN. */
uint32_t unicode_next(const char **cursor);
void unicode_add(struct text *text, uint32_t character);
void unicode_erase_last(struct text *text);

/* Whether a terminal could take it for an order, or it reorders the text around it. */
bool unicode_is_control(uint32_t character);

/* The cells that it fills on a terminal: 0, 1 or 2. */
int unicode_width(uint32_t character);
int unicode_string_width(const char *string);

/* Adds `string` with a ? in place of each control character, so that it is safe to show. */
void unicode_add_printable(struct text *text, const char *string);

/* The same as a new string, for the caller to free. */
char *unicode_printable(const char *string);

/* Adds UTF-8, UTF-16 or Windows-1252 bytes as UTF-8, without any byte order mark. */
void unicode_add_decoded(struct text *text, const char *bytes, size_t length);

/* The plain character that a word processor turned into this one: a space, a minus or a quote. */
uint32_t unicode_plain(uint32_t character);

/* Lower case in any alphabet, whatever the locale. */
uint32_t unicode_lower(uint32_t character);

/* Lower case for the keys and names in a file. The format ignores case only in the common Latin,
 * Greek and Cyrillic letters. */
uint32_t unicode_lower_key(uint32_t character);

/* Whether two people's names are equal after NFC normalization and case folding. */
bool unicode_same_name(const char *a, const char *b);

/* In lower case too. The caller frees it. */
char *unicode_without_accents(const char *string);

/* Its runs of letters and digits, in lower case and without accents or apostrophes. */
struct lines unicode_bare_words(const char *string);
