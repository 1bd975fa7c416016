#include "base/unicode.h"

#include <string.h>

#include "base/memory.h"

#define BYTE_ORDER_MARK 0xFEFFU
#define LAST_CHARACTER 0x10FFFFU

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

static bool is_surrogate(uint32_t character)
{
    return character >= 0xD800 && character <= 0xDFFF;
}

uint32_t unicode_next(const char **cursor)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*cursor;
    (*cursor)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) {
        return UNICODE_UNKNOWN;
    }
    int more = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t character = bytes[0] & (0x3FU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return UNICODE_UNKNOWN;
        }
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    if (character < smallest[more] || character > LAST_CHARACTER || is_surrogate(character)) {
        return UNICODE_UNKNOWN;
    }
    *cursor += more;
    return character;
}

void unicode_add(struct text *text, uint32_t character)
{
    static const uint32_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    text_add_letter(text, (char)(lead[more] | character >> (6 * more)));
    for (int i = more - 1; i >= 0; i--) {
        text_add_letter(text, (char)(0x80 | (character >> (6 * i) & 0x3F)));
    }
}

bool unicode_is_control(uint32_t character)
{
    static const struct range controls[] = {
        {0, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}};
    return in_ranges(character, controls, COUNT_OF(controls));
}

/* wcwidth answers by the locale, and a dumped frame must not depend on that. */
int unicode_width(uint32_t character)
{
    static const struct range marks[] = {
        {0x300, 0x36F},   {0x483, 0x489},  {0x591, 0x5BD},   {0x610, 0x61A},   {0x64B, 0x65F},
        {0x900, 0x902},   {0x93C, 0x93C},  {0x941, 0x948},   {0x94D, 0x94D},   {0xE31, 0xE31},
        {0xE34, 0xE3A},   {0xE47, 0xE4E},  {0x200B, 0x200F}, {0x20D0, 0x20FF}, {0x3099, 0x309A},
        {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}};
    static const struct range wide[] = {{0x1100, 0x115F},   {0x2E80, 0xA4CF},   {0xAC00, 0xD7A3},
                                        {0xF900, 0xFAFF},   {0xFE30, 0xFE6F},   {0xFF01, 0xFF60},
                                        {0x1F300, 0x1F64F}, {0x1F680, 0x1F6FF}, {0x1F900, 0x1FAFF},
                                        {0x20000, 0x3FFFD}};
    if (character < marks[0].first) {
        return 1;
    }
    if (in_ranges(character, marks, COUNT_OF(marks))) {
        return 0;
    }
    return in_ranges(character, wide, COUNT_OF(wide)) ? 2 : 1;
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
            unicode_add(text, is_surrogate(character) ? UNICODE_UNKNOWN : character);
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
    char *ended = string_copy_part(bytes, length);
    const char *cursor = ended;
    while (cursor < ended + length) {
        const char *start = cursor;
        uint32_t character = unicode_next(&cursor);
        if (cursor == start + 1) {
            character = from_windows_1252((unsigned char)*start);
        }
        if (character != BYTE_ORDER_MARK) {
            unicode_add(text, character);
        }
    }
    free(ended);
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

uint32_t unicode_plain(uint32_t character)
{
    static const struct {
        struct range fancy;
        char plain;
    } twins[] = {{{'\t', '\t'}, ' '},     {{0xA0, 0xA0}, ' '},      {{0xAB, 0xAB}, '"'},
                 {{0xBB, 0xBB}, '"'},     {{0xD7, 0xD7}, 'x'},      {{0x2000, 0x200B}, ' '},
                 {{0x2010, 0x2015}, '-'}, {{0x2018, 0x201B}, '\''}, {{0x201C, 0x201F}, '"'},
                 {{0x202F, 0x202F}, ' '}, {{0x2212, 0x2212}, '-'},  {{0x3000, 0x3000}, ' '},
                 {{0x1680, 0x1680}, ' '}, {{0x205F, 0x205F}, ' '}};
    if (character >= ' ' && character < 0x80) {
        return character;
    }
    for (int i = 0; i < COUNT_OF(twins); i++) {
        if (in_ranges(character, &twins[i].fancy, 1)) {
            return (uint32_t)twins[i].plain;
        }
    }
    /* East Asian keyboards type full-width forms of ASCII. */
    return character >= 0xFF01 && character <= 0xFF5E ? character - 0xFF01 + '!' : character;
}

uint32_t unicode_lower(uint32_t character)
{
    static const struct range capitals[] = {
        {'A', 'Z'}, {0xC0, 0xD6}, {0xD8, 0xDE}, {0x391, 0x3AB}, {0x410, 0x42F}};
    /* In these, each capital stands just before its small letter. */
    static const struct range pairs[] = {{0x100, 0x12F}, {0x132, 0x137}, {0x139, 0x148},
                                         {0x14A, 0x177}, {0x179, 0x17E}, {0x1EA0, 0x1EFF}};
    for (int i = 0; character >= pairs[0].first && i < COUNT_OF(pairs); i++) {
        if (in_ranges(character, &pairs[i], 1)) {
            return pairs[i].first + ((character - pairs[i].first) | 1);
        }
    }
    if (character >= 0x400 && character <= 0x40F) {
        return character + 0x50;
    }
    return in_ranges(character, capitals, COUNT_OF(capitals)) ? character + 0x20 : character;
}

void unicode_erase_last(struct text *text)
{
    size_t length = text->length;
    while (length > 0 && ((unsigned char)text->bytes[--length] & 0xC0) == 0x80) {
        /* These bytes only continue a character. */
    }
    text_cut(text, length);
}
