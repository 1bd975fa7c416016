/* Writing and reading hand-ins. */
#include "lesson/hand_in.h"

#include <inttypes.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/number.h"
#include "scene/document_parse.h"

#define LARGEST_NUMBER 9007199254740991

static const char *yes_or_no(bool answer)
{
    return answer ? "yes" : "no";
}

static void write_mark(const struct step *step, const struct mark *mark, struct text *text)
{
    text_print(text, "fingerprint = %016" PRIx64 "\n", step->fingerprint);
    if (step->words[0] != '\0') {
        document_write_prose(text, "words", step->words);
    }
    text_print(text, "passed = %s\nhints = %d\n", yes_or_no(mark->passed), mark->hints);
    if (mark->answer > 0) {
        text_print(text, "answer = %d\n", mark->answer);
    }
    if (step->wait > 0) {
        text_print(text, "watched = %s\n", yes_or_no(mark->watched));
    }
    if (step->goal[0] != '\0') {
        text_print(text, "reached = %s\n", yes_or_no(mark->reached));
    }
    if (mark->sentence != NULL) {
        document_write_prose(text, "sentence", mark->sentence);
    }
    if (mark->recorded != NULL) {
        document_write_prose(text, "recorded", mark->recorded);
    }
}

static void write_journal(const struct study *study, struct text *text)
{
    text_add(text, "\n[journal]\n");
    for (int i = 0; i < study->act_count; i++) {
        const struct act *act = &study->journal[i];
        if (act->text != NULL) {
            document_write_prose(text, act_names[act->kind], act->text);
        } else {
            text_print(text, "%s = %" PRId64 "\n", act_names[act->kind],
                       act->number > 0 ? act->number : 1);
        }
    }
}

void hand_in_write(const struct study *study, struct text *text)
{
    const struct lesson *lesson = study->lesson;
    int score = 0;
    int out_of = 0;
    for (int i = 0; i < lesson->step_count; i++) {
        score += mark_score(&lesson->steps[i], &study->marks[i]);
        out_of += lesson->steps[i].points;
    }
    text_print(text, "[hand-in]\nformat = %d\nmodel = %d\n", HAND_IN_FORMAT, MODEL_VERSION);
    document_write_prose(text, "lesson", lesson->name);
    document_write_prose(text, "user", study->user);
    document_write_prose(text, "name", study->name);
    text_print(text, "fingerprint = %016" PRIx64 "\nseed = %" PRId64 "\n", lesson->fingerprint,
               study->seed);
    text_print(text, "carried = %s\n", yes_or_no(study->is_carried));
    text_print(text, "step = %d\nfinished = %s\nscore = %d\nout_of = %d\n", study->step + 1,
               yes_or_no(study->finished), score, out_of);
    for (int i = 0; i < lesson->step_count; i++) {
        text_print(text, "\n[step %d]\n", i + 1);
        write_mark(&lesson->steps[i], &study->marks[i], text);
    }
    write_journal(study, text);
    text_add(text, "\n[end]\n");
}

struct fields {
    const struct document *document;
    const struct section *section;
    struct report *report;
};

/* A field that is missing is `low`, no or NULL. */
static int64_t whole_field(struct fields fields, const char *key, int64_t low, int64_t high)
{
    const struct entry *entry = section_entry(fields.section, key);
    int64_t number = low;
    struct problem problem;
    if (entry != NULL && !number_read_whole(entry->value, low, high, &number, &problem)) {
        entry_report(fields.document, entry, &problem, fields.report);
    }
    return number;
}

static bool switch_field(struct fields fields, const char *key)
{
    static const struct setting row = SWITCH("", "off", "");
    const struct entry *entry = section_entry(fields.section, key);
    bool on = false;
    struct problem problem;
    if (entry != NULL && !setting_read(&row, entry->value, NULL, &on, &problem)) {
        entry_report(fields.document, entry, &problem, fields.report);
    }
    return on;
}

static char *prose_field(struct fields fields, const char *key, const char *fallback)
{
    const struct entry *entry = section_entry(fields.section, key);
    if (entry == NULL) {
        return fallback != NULL ? string_copy(fallback) : NULL;
    }
    return words_prose(entry->value);
}

static uint64_t hash_field(struct fields fields, const char *key)
{
    char *digits = prose_field(fields, key, "0");
    uint64_t hash = strtoull(digits, NULL, 16);
    free(digits);
    return hash;
}

static void read_heading(struct hand_in *hand_in, struct fields fields)
{
    hand_in->lesson = prose_field(fields, "lesson", "");
    hand_in->user = prose_field(fields, "user", "");
    hand_in->name = prose_field(fields, "name", "");
    hand_in->seed = whole_field(fields, "seed", 0, LARGEST_NUMBER);
    hand_in->model = (int)whole_field(fields, "model", 0, INT32_MAX);
    hand_in->fingerprint = hash_field(fields, "fingerprint");
    hand_in->is_carried = switch_field(fields, "carried");
    hand_in->step = (int)whole_field(fields, "step", 1, STEP_LIMIT) - 1;
    hand_in->finished = switch_field(fields, "finished");
    hand_in->score = (int)whole_field(fields, "score", 0, UINT16_MAX);
    hand_in->out_of = (int)whole_field(fields, "out_of", 0, UINT16_MAX);
}

static void read_mark(struct hand_in *hand_in, struct fields fields)
{
    struct mark mark = {.answer = (int)whole_field(fields, "answer", 0, CHOICE_LIMIT),
                        .hints = (int)whole_field(fields, "hints", 0, UINT16_MAX),
                        .watched = switch_field(fields, "watched"),
                        .reached = switch_field(fields, "reached"),
                        .passed = switch_field(fields, "passed"),
                        .sentence = prose_field(fields, "sentence", NULL),
                        .recorded = prose_field(fields, "recorded", NULL)};
    APPEND(hand_in->marks, hand_in->mark_count, mark);
    RESIZE(hand_in->headings, hand_in->mark_count);
    hand_in->headings[hand_in->mark_count - 1] =
        (struct heading){hash_field(fields, "fingerprint"), prose_field(fields, "words", "")};
}

static void read_journal(struct hand_in *hand_in, struct fields fields)
{
    for (int i = 0; i < fields.section->entry_count; i++) {
        const struct entry *entry = &fields.section->entries[i];
        int kind = entry_place(fields.document, entry, act_names, fields.report);
        struct act act = {.kind = (enum act_kind)larger_int(kind, 0)};
        struct problem problem;
        if (kind == ACT_DO || kind == ACT_WRITE) {
            act.text = words_prose(entry->value);
        } else if (kind >= 0 &&
                   !number_read_whole(entry->value, 1, TICK_LIMIT, &act.number, &problem)) {
            entry_report(fields.document, entry, &problem, fields.report);
        }
        APPEND(hand_in->journal, hand_in->act_count, act);
    }
}

static void read_document(struct hand_in *hand_in, const struct document *document,
                          struct report *report)
{
    struct fields fields = {document, &document->sections[0], report};
    if (!words_match(fields.section->kind, "hand-in")) {
        report_add(report, document->file, 1, "this is not a hand-in; those end with %s",
                   HAND_IN_ENDING);
        return;
    }
    read_heading(hand_in, fields);
    if (whole_field(fields, "format", 1, INT32_MAX) > HAND_IN_FORMAT) {
        report_add(report, document->file, 1,
                   "this hand-in is from a newer version of shoal; upgrade to open it");
        return;
    }
    if (document_section(document, "end") == NULL) {
        report_add(report, document->file, 0,
                   "the file is cut off before its end; get a whole copy");
    }
    for (; fields.section < document->sections + document->section_count; fields.section++) {
        if (words_match(fields.section->kind, "step") && hand_in->mark_count < STEP_LIMIT) {
            read_mark(hand_in, fields);
        } else if (words_match(fields.section->kind, "journal")) {
            read_journal(hand_in, fields);
        }
    }
}

bool hand_in_read(struct hand_in *hand_in, const char *file, const struct text *bytes,
                  struct report *report)
{
    *hand_in = (struct hand_in){0};
    struct document document;
    int problems = report->count;
    if (document_parse(&document, file, bytes, report)) {
        read_document(hand_in, &document, report);
    }
    document_free(&document);
    return report->count == problems;
}

bool hand_in_load(struct hand_in *hand_in, const char *path, struct report *report)
{
    *hand_in = (struct hand_in){0};
    struct text bytes = {0};
    struct problem problem;
    bool good = file_read(path, HAND_IN_BYTES, &bytes, &problem);
    if (!good) {
        report_add(report, path, 0, "%s", problem.text);
    }
    good = good && hand_in_read(hand_in, path, &bytes, report);
    text_free(&bytes);
    return good;
}

void hand_in_free(struct hand_in *hand_in)
{
    for (int i = 0; i < hand_in->mark_count; i++) {
        free(hand_in->marks[i].sentence);
        free(hand_in->marks[i].recorded);
        free(hand_in->headings[i].words);
    }
    for (int i = 0; i < hand_in->act_count; i++) {
        free(hand_in->journal[i].text);
    }
    free(hand_in->marks);
    free(hand_in->headings);
    free(hand_in->journal);
    free(hand_in->lesson);
    free(hand_in->user);
    free(hand_in->name);
    *hand_in = (struct hand_in){0};
}

int hand_in_steps_passed(const struct hand_in *hand_in)
{
    int passed = 0;
    for (int i = 0; i < hand_in->mark_count; i++) {
        passed += hand_in->marks[i].passed;
    }
    return passed;
}
