/* Reading INI text with inih.
 *
 * By itself inih splits long lines, joins indented ones, cuts values at a ; and reports only one
 * error. So give_line feeds it only the key of each line, decoded and trimmed, and take_entry gets
 * the whole value from `pending`. Section headers are recorded here too, because inih skips empty
 * sections. */
#include "scene/document_parse.h"

#include <ini.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"

#define LONGEST_KEY 150

struct reader {
    struct document *document;
    struct report *report;
    char *rest;
    int line;
    char *pending;   /* the line that inih is working on, until the handler takes it */
    bool skips_keys; /* after a key above the first header, until a header comes */
};

/* Trims Unicode spaces too, such as the no-break space that word processors insert. */
static char *trim_any_space(char *line)
{
    char *start = NULL;
    char *end = line;
    for (const char *cursor = line; *cursor != '\0';) {
        char *before = line + (cursor - line);
        uint32_t character = unicode_plain(unicode_next(&cursor));
        if (character != ' ' && character != '\t') {
            start = start != NULL ? start : before;
            end = line + (cursor - line);
        }
    }
    *end = '\0';
    return start != NULL ? start : end;
}

/* The length in bytes of the line end at `place`, or 0. Word and TextEdit write unusual ones for
 * Shift-Return. */
static size_t line_end_at(const char *place)
{
    static const char *const ends[] = {"\r\n", "\n", "\r", "\v", "\f", "\u2028", "\u2029"};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        if (string_starts_with(place, ends[i])) {
            return strlen(ends[i]);
        }
    }
    return 0;
}

static char *take_line(struct reader *reader)
{
    static const char first_bytes[] = "\r\n\v\f\xE2";
    char *line = reader->rest;
    char *end = line + strcspn(line, first_bytes);
    while (*end != '\0' && line_end_at(end) == 0) {
        end += 1 + strcspn(end + 1, first_bytes);
    }
    reader->rest = end + line_end_at(end);
    *end = '\0';
    reader->line++;
    return trim_any_space(line);
}

static void complain(struct reader *reader, const char *line, const char *trouble)
{
    /* Saves are written by the program, so a bad line in one means that the file is damaged. */
    const struct document *document = reader->document;
    if (document->section_count > 0 && words_match(document->sections[0].kind, "save")) {
        trouble = "makes no sense in a save, so the file is damaged or cut off; get a whole copy";
    }
    report_add(reader->report, document->file, reader->line, "'%.50s' %s", line, trouble);
}

/* A malformed header still opens its section. Otherwise every key under it would be reported
 * too. */
static void note_header(struct reader *reader, const char *line)
{
    char *plain = words_plain(line);
    const char *close = strchr(plain, ']');
    const char *after = close != NULL ? close + 1 + strspn(close + 1, " ") : "";
    if (plain[0] != '[') {
        complain(reader, line, "has no opening [; start the header with one");
    } else if (close == NULL) {
        complain(reader, line, "has no closing ]; end the header with one");
    } else if (*after != '\0' && *after != ';' && *after != '#') {
        complain(reader, line, "has more after the ]; put that on a line of its own");
    }
    plain[strcspn(plain, close != NULL ? "]" : ")};#")] = '\0';
    char *name = string_trim(plain + strspn(plain, "[({"));
    struct section section = {.kind = string_copy(string_next_word(&name)), .line = reader->line};
    section.name = words_prose(name);
    section.entries = NEW(struct entry, 1);
    APPEND(reader->document->sections, reader->document->section_count, section);
    reader->skips_keys = false;
    free(plain);
}

static bool is_header(const char *line)
{
    return *line == '[' || (string_ends_with(line, "]") && strpbrk(line, "=:;#") == NULL);
}

static char *give_line(char *room, int size, void *context)
{
    struct reader *reader = context;
    if (reader->pending != NULL) {
        complain(reader, reader->pending,
                 "is not a setting; write KEY = VALUE, or start a comment with ;");
        reader->pending = NULL;
    }
    if (*reader->rest == '\0') {
        return NULL;
    }
    char *line = take_line(reader);
    if (is_header(line)) {
        note_header(reader, line);
    } else if (*line != '\0' && *line != ';' && *line != '#' && !reader->skips_keys) {
        reader->pending = line;
    }
    size_t shown = reader->pending != NULL ? strcspn(line, "=:") + 1 : 0;
    snprintf(room, (size_t)size, "%.*s\n", shown <= LONGEST_KEY ? (int)shown : 0, line);
    return room;
}

static int take_entry(void *context, const char *section_name, const char *key, const char *value)
{
    (void)section_name;
    (void)value;
    struct reader *reader = context;
    struct document *document = reader->document;
    char *line = reader->pending;
    reader->pending = NULL;
    if (document->section_count == 0) {
        complain(reader, line, "comes before any section; put a header such as [world] above it");
        reader->skips_keys = true;
        return 1;
    }
    struct section *section = &document->sections[document->section_count - 1];
    char *plain = words_plain(key);
    struct entry entry = {string_copy(string_trim(plain)),
                          string_copy(trim_any_space(line + strcspn(line, "=:") + 1)),
                          reader->line};
    APPEND(section->entries, section->entry_count, entry);
    free(plain);
    return 1;
}

static const char *foreign_format(const struct text *bytes, const struct text *decoded)
{
    const char *start = text_string(bytes);
    if (string_starts_with(text_string(decoded), "{\\rtf")) {
        return "rich text (RTF); save it as plain text";
    }
    if (string_starts_with(start, "PK\3\4") || string_starts_with(start, "\xD0\xCF\x11\xE0")) {
        return "a word processor's document; save it as plain text";
    }
    return strlen(text_string(decoded)) < decoded->length
               ? "not text, or is damaged; save it as plain text, or get a whole copy"
               : NULL;
}

bool document_parse(struct document *document, const char *file, const struct text *bytes,
                    struct report *report)
{
    *document = (struct document){.file = string_copy(file)};
    struct text decoded = {0};
    unicode_add_decoded(&decoded, text_string(bytes), bytes->length);
    const char *format = foreign_format(bytes, &decoded);
    char *whole = text_take(&decoded);
    int problems = report->count;
    if (format != NULL) {
        report_add(report, file, 1, "this file is %s", format);
    } else {
        struct reader reader = {.document = document, .report = report, .rest = whole};
        ini_parse_stream(give_line, &reader, take_entry, &reader);
    }
    if (document->section_count == 0 && report->count == problems) {
        report_add(report, file, 1,
                   "the file is empty; get a whole copy, or start a preset from shoal show boids");
    }
    free(whole);
    return document->section_count > 0;
}
