#include "base/unicode.h"

#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"

#define BYTE_ORDER_MARK 0xFEFFU
#define DOTTED_CAPITAL_I 0x130U
#define LONGEST_CHARACTER 4 /* bytes of UTF-8 */

struct range {
    uint32_t first;
    uint32_t last;
};

static bool in_ranges(uint32_t character, const struct range *ranges, int count)
{
    for (int i = 0; i < count; i++) {
        if (character >= ranges[i].first && character <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

static utf8proc_category_t category_of(uint32_t character)
{
    return utf8proc_category((utf8proc_int32_t)character);
}

uint32_t unicode_next(const char **cursor)
{
    utf8proc_int32_t character = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*cursor, -1, &character);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)character : UNICODE_UNKNOWN;
}

void unicode_add(struct text *text, uint32_t character)
{
    utf8proc_uint8_t bytes[LONGEST_CHARACTER];
    utf8proc_ssize_t length = utf8proc_encode_char((utf8proc_int32_t)character, bytes);
    text_add_bytes(text, bytes, (size_t)length);
}

bool unicode_is_control(uint32_t character)
{
    static const struct range controls[] = {
        {0, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}};
    return in_ranges(character, controls, COUNT_OF(controls));
}

/* wcwidth depends on the locale, and a dumped frame must not. utf8proc gives no width to control
 * characters, which we draw as ?, or to spacing vowel signs, which terminals give a cell. */
int unicode_width(uint32_t character)
{
    if (character < 0x80 || unicode_is_control(character)) {
        return 1;
    }
    int width = utf8proc_charwidth((utf8proc_int32_t)character);
    return width == 0 && category_of(character) == UTF8PROC_CATEGORY_MC ? 1 : width;
}

int unicode_string_width(const char *string)
{
    int width = 0;
    while (*string != '\0') {
        width += unicode_width(unicode_next(&string));
    }
    return width;
}

void unicode_add_printable(struct text *text, const char *string)
{
    while (*string != '\0') {
        uint32_t character = unicode_next(&string);
        if (character == '\t') {
            character = ' ';
        }
        if (character != BYTE_ORDER_MARK) {
            unicode_add(text, unicode_is_control(character) ? '?' : character);
        }
    }
}

char *unicode_printable(const char *string)
{
    struct text text = {0};
    unicode_add_printable(&text, string);
    return text_take(&text);
}

static uint32_t utf16_unit(const unsigned char *bytes, bool big_endian)
{
    return (uint32_t)(big_endian ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0]);
}

static void add_utf16(struct text *text, const unsigned char *bytes, size_t length, bool big_endian)
{
    for (size_t at = 0; at + 1 < length; at += 2) {
        uint32_t character = utf16_unit(bytes + at, big_endian);
        if ((character & 0xFC00) == 0xD800 && at + 3 < length) {
            at += 2;
            uint32_t low = utf16_unit(bytes + at, big_endian);
            character = 0x10000 + ((character & 0x3FF) << 10 | (low & 0x3FF));
        }
        if (character != BYTE_ORDER_MARK) {
            bool is_valid = utf8proc_codepoint_valid((utf8proc_int32_t)character);
            unicode_add(text, is_valid ? character : UNICODE_UNKNOWN);
        }
    }
}

static uint32_t from_windows_1252(unsigned char byte)
{
    static const uint16_t from_0x80[] = {
        0x20AC, 0xFFFD, 0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
        0x2039, 0x152,  0xFFFD, 0x17D,  0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0xFFFD, 0x17E,  0x178};
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

/* Byte by byte, since a file that two editors have worked on can hold both encodings. */
static void add_utf8_or_windows(struct text *text, const char *bytes, size_t length)
{
    struct text terminated = {0};
    text_add_bytes(&terminated, bytes, length);
    const char *cursor = terminated.bytes;
    while (cursor < terminated.bytes + length) {
        const char *start = cursor;
        uint32_t character = unicode_next(&cursor);
        if (cursor == start + 1) {
            character = from_windows_1252((unsigned char)*start);
        }
        if (character != BYTE_ORDER_MARK) {
            unicode_add(text, character);
        }
    }
    text_free(&terminated);
}

void unicode_add_decoded(struct text *text, const char *bytes, size_t length)
{
    const unsigned char *raw = (const unsigned char *)bytes;
    bool long_enough = length >= 2;
    if (long_enough && (memcmp(raw, "\xFF\xFE", 2) == 0 || (raw[0] != 0 && raw[1] == 0))) {
        add_utf16(text, raw, length, false);
    } else if (long_enough && (memcmp(raw, "\xFE\xFF", 2) == 0 || (raw[0] == 0 && raw[1] != 0))) {
        add_utf16(text, raw, length, true);
    } else {
        add_utf8_or_windows(text, bytes, length);
    }
}

/* East Asian keyboards type full-width forms of ASCII. */
static uint32_t from_full_width(uint32_t character)
{
    utf8proc_int32_t narrow = (utf8proc_int32_t)character;
    if (utf8proc_get_property(narrow)->decomp_type == UTF8PROC_DECOMP_TYPE_WIDE) {
        utf8proc_decompose_char(narrow, &narrow, 1, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    }
    return narrow > ' ' && narrow < 0x80 ? (uint32_t)narrow : character;
}

/* The punctuation is listed because utf8proc's own folding (NFKC, LUMP) also changes letters and
 * signs that may be part of a name, such as the modifier apostrophe and the raised 2. */
uint32_t unicode_plain(uint32_t character)
{
    static const struct {
        struct range typographic;
        char plain;
    } punctuation[] = {{{0xAB, 0xAB}, '"'},     {{0xBB, 0xBB}, '"'},     {{0xD7, 0xD7}, 'x'},
                       {{0x200B, 0x200B}, ' '}, {{0x2010, 0x2015}, '-'}, {{0x2018, 0x201B}, '\''},
                       {{0x201C, 0x201F}, '"'}, {{0x2212, 0x2212}, '-'}};
    if (character < 0x80) {
        return character == '\t' ? ' ' : character;
    }
    for (int i = 0; i < COUNT_OF(punctuation); i++) {
        if (in_ranges(character, &punctuation[i].typographic, 1)) {
            return (uint32_t)punctuation[i].plain;
        }
    }
    return category_of(character) == UTF8PROC_CATEGORY_ZS ? ' ' : from_full_width(character);
}

/* The lower case of the dotted capital I is two characters. A plain i would be another name. */
uint32_t unicode_lower(uint32_t character)
{
    if (character == DOTTED_CAPITAL_I) {
        return character;
    }
    return (uint32_t)utf8proc_tolower((utf8proc_int32_t)character);
}

/* Widening these ranges could make two species of an existing preset into one. */
uint32_t unicode_lower_key(uint32_t character)
{
    static const struct range caseless[] = {{'A', 'Z'},     {0xC0, 0x177},  {0x179, 0x17E},
                                            {0x391, 0x3AB}, {0x400, 0x42F}, {0x1EA0, 0x1EFF}};
    return in_ranges(character, caseless, COUNT_OF(caseless)) ? unicode_lower(character)
                                                              : character;
}

/* Case-folded, and composed or decomposed as `form` says. The caller frees it. */
static char *folded_name(const char *name, utf8proc_option_t form)
{
    struct text valid = {0};
    while (*name != '\0') {
        unicode_add(&valid, unicode_next(&name));
    }
    utf8proc_uint8_t *folded = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text_string(&valid), (utf8proc_ssize_t)valid.length,
                 &folded, UTF8PROC_STABLE | UTF8PROC_CASEFOLD | form);
    text_free(&valid);
    return memory_checked(folded);
}

bool unicode_same_name(const char *a, const char *b)
{
    char *folded_a = folded_name(a, UTF8PROC_COMPOSE);
    char *folded_b = folded_name(b, UTF8PROC_COMPOSE);
    bool same = string_equal(folded_a, folded_b);
    free(folded_a);
    free(folded_b);
    return same;
}

/* Unicode does not take these for a letter and an accent, but people type them so. */
static void add_plain_letter(struct text *text, uint32_t character)
{
    static const struct {
        uint32_t letter;
        const char *plain;
    } letters[] = {{0xE6, "ae"}, {0xF8, "o"},  {0x111, "d"},
                   {0x131, "i"}, {0x142, "l"}, {0x153, "oe"}};
    for (int i = 0; i < COUNT_OF(letters); i++) {
        if (letters[i].letter == character) {
            text_add(text, letters[i].plain);
            return;
        }
    }
    unicode_add(text, unicode_plain(character));
}

/* utf8proc's STRIPMARK would also take away the vowels of Indian scripts, and join other names. */
char *unicode_without_accents(const char *string)
{
    static const struct range accents = {0x300, 0x36F};
    char *folded = folded_name(string, UTF8PROC_DECOMPOSE);
    struct text plain = {0};
    for (const char *cursor = folded; *cursor != '\0';) {
        uint32_t character = unicode_next(&cursor);
        if (!in_ranges(character, &accents, 1)) {
            add_plain_letter(&plain, character);
        }
    }
    free(folded);
    return text_take(&plain);
}

struct lines unicode_bare_words(const char *string)
{
    char *plain = unicode_without_accents(string);
    struct lines words = {0};
    struct text word = {0};
    for (const char *cursor = plain; *cursor != '\0';) {
        uint32_t character = unicode_next(&cursor);
        utf8proc_category_t category = category_of(character);
        bool is_in_word = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
        if (is_in_word) {
            unicode_add(&word, character);
        }
        bool ends_word = (!is_in_word && character != '\'') || *cursor == '\0';
        if (ends_word && word.length > 0) {
            lines_add(&words, text_take(&word));
        }
    }
    free(plain);
    return words;
}

void unicode_erase_last(struct text *text)
{
    size_t length = text->length;
    while (length > 0 && ((unsigned char)text->bytes[--length] & 0xC0) == 0x80) {
        /* These bytes only continue a character. */
    }
    text_cut(text, length);
}
