/* Reading INI text with inih.
 *
 * Left to itself inih splits long lines, joins indented ones, cuts values at a ; and tells of one
 * error only. So it gets its lines from us: decoded, trimmed and short, while the whole value waits
 * here for the handler. Section headers we note ourselves, since it skips the empty ones. */
#include <ini.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "scene/document.h"

#define LONGEST_KEY 150

struct reader {
    struct document *document;
    struct report *report;
    char *rest;
    int line;
    char *pending; /* the line that inih is working on, until the handler takes it */
    bool lost;     /* under a broken header, where keys belong to nothing */
};

/* Word processors leave spaces that are not the plain one. */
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

static char *take_line(struct reader *reader)
{
    char *line = reader->rest;
    char *end = line + strcspn(line, "\r\n");
    reader->rest = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    reader->line++;
    return trim_any_space(line);
}

static void complain(struct reader *reader, const char *line, const char *trouble)
{
    report_add(reader->report, reader->document->file, reader->line, "'%.50s' %s", line, trouble);
}

static void note_header(struct reader *reader, const char *line)
{
    char *plain = words_plain(line);
    char *close = strchr(plain, ']');
    const char *after = close != NULL ? close + 1 + strspn(close + 1, " \t") : "";
    reader->lost = close == NULL || (*after != '\0' && *after != ';' && *after != '#');
    if (reader->lost) {
        complain(reader, line,
                 close == NULL ? "has no closing ]; end the header with one"
                               : "has more after the ]; put that on a line of its own");
    } else {
        *close = '\0';
        char *name = string_trim(plain + 1);
        struct section section = {.kind = string_copy(string_next_word(&name)),
                                  .line = reader->line};
        section.name = words_prose(name);
        APPEND(reader->document->sections, reader->document->section_count, section);
    }
    free(plain);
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
    if (*line == '[') {
        note_header(reader, line);
    } else if (*line != '\0' && *line != ';' && *line != '#' && !reader->lost) {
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
        reader->lost = true;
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
        return "rich text (RTF)";
    }
    if (string_starts_with(start, "PK\3\4") || string_starts_with(start, "\xD0\xCF\x11\xE0")) {
        return "a word processor's document";
    }
    return strlen(text_string(decoded)) < decoded->length ? "not text" : NULL;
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
        report_add(report, file, 1, "this file is %s; save it as plain text", format);
    } else {
        struct reader reader = {.document = document, .report = report, .rest = whole};
        ini_parse_stream(give_line, &reader, take_entry, &reader);
    }
    if (document->section_count == 0 && report->count == problems) {
        report_add(report, file, 1,
                   "the file is empty; for one to start from, run shoal show boids");
    }
    free(whole);
    return document->section_count > 0;
}
