#include "work/marks_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "scene/document_parse.h"
#include "work/fields.h"

#define MARKS_FILE_BYTES ((size_t)16 << 20)

static void write_assessment(const struct assessment *assessment, struct text *text)
{
    const struct step_place *step = &assessment->step;
    /* A question can have paragraphs, and a value has one line. */
    char *question = string_copy(assessment->question);
    for (char *end = strchr(question, '\n'); end != NULL; end = strchr(end, '\n')) {
        *end = ' ';
    }
    text_add(text, "\n[answer]\n");
    document_write_prose(text, "lesson", assessment->lesson);
    document_write_prose(text, "user", assessment->user);
    text_print(text, "version = %016" PRIx64 "\nstep = %d\n", step->version, step->place + 1);
    document_write_prose(text, "name", step->key.name);
    text_print(text, "fingerprint = %016" PRIx64 "\n", step->key.fingerprint);
    document_write_prose(text, "words", step->key.words);
    document_write_prose(text, "question", question);
    document_write_prose(text, "answer", assessment->answer);
    text_print(text, "time = %" PRId64 "\nout_of = %d\n", assessment->time, assessment->out_of);
    if (assessment->points != NO_POINTS) {
        text_print(text, "points = %d\n", assessment->points);
    }
    for (int i = 0; i < assessment->comments.count; i++) {
        document_write_prose(text, "comment", assessment->comments.items[i]);
    }
    free(question);
}

void marks_file_write(const struct assessments *all, const char *user, struct text *text)
{
    text_print(text, "[marks]\nformat = %d\n", MARKS_FILE_FORMAT);
    for (int i = 0; i < all->count; i++) {
        const struct assessment *assessment = &all->items[i];
        bool is_empty = assessment->points == NO_POINTS && assessment->comments.count == 0;
        if (!is_empty && (user == NULL || is_same_user(assessment->user, user))) {
            write_assessment(assessment, text);
        }
    }
    text_add(text, "\n[end]\n");
}

static struct assessment read_assessment(struct fields fields)
{
    static const char *const keys[] = {"comment", "lesson",      "user",   "version",  "step",
                                       "name",    "fingerprint", "words",  "question", "answer",
                                       "time",    "out_of",      "points", NULL};
    const struct section *section = fields.section;
    struct assessment assessment = {
        field_prose(fields, "lesson", ""),
        field_prose(fields, "user", ""),
        {field_hash(fields, "version"),
         (int)field_whole(fields, "step", 1, STEP_LIMIT) - 1,
         {field_prose(fields, "name", ""), field_prose(fields, "words", ""),
          .fingerprint = field_hash(fields, "fingerprint")}},
        field_prose(fields, "question", ""),
        field_prose(fields, "answer", ""),
        .points = NO_POINTS,
        .out_of = (int)field_whole(fields, "out_of", 0, MOST_POINTS),
        .time = field_whole(fields, "time", 0, LARGEST_FIELD)};
    if (section_entry(section, "points") != NULL) {
        assessment.points = (int)field_whole(fields, "points", 0, assessment.out_of);
    }
    section_check_repeats(fields.document, section, (const char *const[]){"comment", NULL},
                          fields.report);
    for (int i = 0; i < section->entry_count; i++) {
        if (entry_place(fields.document, &section->entries[i], keys, fields.report) == 0) {
            lines_add(&assessment.comments, words_prose(section->entries[i].value));
        }
    }
    return assessment;
}

static void read_document(struct assessments *all, const struct document *document,
                          struct report *report)
{
    static const char *const kinds[] = {"answer", "end", NULL};
    struct fields fields = {document, &document->sections[0], report};
    if (!words_match(fields.section->kind, "marks")) {
        report_add(report, document->file, 1, "shoal mark did not write this; move it away");
        return;
    }
    if (field_whole(fields, "format", 1, INT32_MAX) > MARKS_FILE_FORMAT) {
        report_add(report, document->file, 1,
                   "these marks are from a newer version of shoal; upgrade to open them");
        return;
    }
    for (int i = 1; i < document->section_count && !report_is_full(report); i++) {
        fields.section = &document->sections[i];
        if (section_place(document, fields.section, kinds, report) == 0) {
            APPEND(all->items, all->count, read_assessment(fields));
        }
    }
    if (document_section(document, "end") == NULL) {
        report_add(report, document->file, 0,
                   "the file is cut off before its end; get a whole copy");
    }
}

bool marks_file_read(struct assessments *all, const char *file, const struct text *bytes,
                     struct problem *problem)
{
    struct document document;
    struct report report = {0};
    assessments_free(all);
    if (document_parse(&document, file, bytes, &report)) {
        read_document(all, &document, &report);
    }
    bool good = report.count == 0;
    if (!good) {
        report_first(&report, problem);
        assessments_free(all);
    }
    document_free(&document);
    report_free(&report);
    return good;
}

char *marks_file_path(const char *folder)
{
    return string_print("%s%s" MARKS_FILE, folder, string_ends_with(folder, "/") ? "" : "/");
}

bool marks_file_load(struct assessments *all, const char *folder, struct problem *problem)
{
    char *path = marks_file_path(folder);
    struct text bytes = {0};
    bool good = true;
    assessments_free(all);
    if (file_exists(path) && !file_read(path, MARKS_FILE_BYTES, &bytes, problem)) {
        problem_prefix(problem, path);
        good = false;
    } else if (file_exists(path)) {
        good = marks_file_read(all, path, &bytes, problem);
    }
    text_free(&bytes);
    free(path);
    return good;
}

static bool save(const struct assessments *all, const char *folder, struct problem *problem)
{
    char *path = marks_file_path(folder);
    struct text text = {0};
    marks_file_write(all, NULL, &text);
    bool good = text.length <= MARKS_FILE_BYTES
                    ? file_write(path, &text, problem)
                    : FAIL(problem,
                           "%s would be too large to open; mark fewer lessons in one folder", path);
    text_free(&text);
    free(path);
    return good;
}

bool marks_file_change(struct assessments *all, const char *folder,
                       void (*change)(struct assessments *all, void *context), void *context,
                       struct problem *problem)
{
    int lock = file_lock_folder(folder, problem);
    if (lock < 0) {
        return false;
    }
    bool good = marks_file_load(all, folder, problem);
    if (good) {
        change(all, context);
        good = save(all, folder, problem);
    }
    if (!good) {
        marks_file_load(all, folder, &(struct problem){0});
    }
    file_unlock(lock);
    return good;
}
