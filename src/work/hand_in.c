#include "work/hand_in.h"

#include <inttypes.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/number.h"
#include "scene/document_parse.h"
#include "work/fields.h"

static const char *yes_or_no(bool answer)
{
    return answer ? "yes" : "no";
}

static void write_if_any(struct text *text, const char *key, const char *prose)
{
    if (prose != NULL && *prose != '\0') {
        document_write_prose(text, key, prose);
    }
}

/* A step with a name is found again after any edit, so the file has to say what it was like. */
static void write_named_step(const struct step_key *key, struct text *text)
{
    document_write_prose(text, "name", key->name);
    if (key->task != 0) {
        text_print(text, "task = %016" PRIx64 "\n", key->task);
    }
    for (int i = 0; i < CHOICE_LIMIT && key->choice_hashes[i] != 0; i++) {
        text_print(text, "choice_%d = %08" PRIx32 "\n", i + 1, key->choice_hashes[i]);
    }
}

static void write_step(const struct step_key *key, const struct mark *mark, struct text *text)
{
    if (key->name[0] != '\0') {
        write_named_step(key, text);
    }
    text_print(text, "fingerprint = %016" PRIx64 "\n", key->fingerprint);
    write_if_any(text, "words", key->words);
    text_print(text, "passed = %s\nhints = %d\n", yes_or_no(mark->passed), mark->hints);
    if (mark->answer == ANSWER_NUMBER) {
        text_print(text, "number = %s\n", number_exact(mark->number).text);
    } else if (mark->answer > 0) {
        text_print(text, "answer = %d\n", mark->answer);
    }
    if (mark->answer > 0) {
        text_print(text, "time = %" PRId64 "\n", mark->answered_at);
    }
    if (mark->watched || key->has_watch) {
        text_print(text, "watched = %s\n", yes_or_no(mark->watched));
    }
    if (mark->reached || key->has_goal) {
        text_print(text, "reached = %s\n", yes_or_no(mark->reached));
    }
    write_if_any(text, "hypothesis", mark->hypothesis);
    write_if_any(text, "trials", mark->trials);
    write_if_any(text, "best", mark->best);
    write_if_any(text, "sentence", mark->sentence);
    write_if_any(text, "recorded", mark->recorded);
    write_if_any(text, "paired", mark->paired);
}

static void write_journal(const struct journal *journal, struct text *text)
{
    text_add(text, "\n[journal]\n");
    for (int i = 0; i < journal->count; i++) {
        const struct move *move = &journal->moves[i];
        if (move->text != NULL) {
            document_write_prose(text, move_names[move->kind], move->text);
        } else {
            text_print(text, "%s = %" PRId64 "\n", move_names[move->kind],
                       move->number > 0 ? move->number : 1);
        }
    }
}

/* The caller has written the header of the section. */
static void write_attempt(const struct attempt_record *record, struct text *text)
{
    text_print(text, "model = %d\nfingerprint = %016" PRIx64 "\nseed = %" PRId64 "\n",
               record->model, record->outline.fingerprint, record->seed);
    if (record->student_number > 0) {
        text_print(text, "student_number = %d\n", record->student_number);
    }
    text_print(text, "carried = %s\nstep = %d\nfinished = %s\n%s", yes_or_no(record->is_carried),
               record->step + 1, yes_or_no(record->finished),
               record->is_full ? "full = yes\n" : "");
    for (int i = 0; i < record->outline.count; i++) {
        text_print(text, "\n[step %d]\n", i + 1);
        write_step(&record->outline.steps[i], &record->marks[i], text);
    }
    write_journal(&record->journal, text);
}

void hand_in_write(const struct work *work, struct text *text)
{
    text_print(text, "[hand-in]\nformat = %d\n", HAND_IN_FORMAT);
    document_write_prose(text, "lesson", work->lesson);
    document_write_prose(text, "user", work->user);
    document_write_prose(text, "name", work->name);
    text_print(text, "score = %d\nout_of = %d\n", work->score, work->out_of);
    for (int i = 0; i < work->count; i++) {
        text_add(text, i > 0 ? "\n[attempt]\n" : "");
        write_attempt(&work->attempts[i], text);
    }
    text_add(text, "\n[end]\n");
}

static void read_attempt(struct work *work, struct fields fields)
{
    struct attempt_record record = {.outline.fingerprint = field_hash(fields, "fingerprint"),
                                    .model = (int)field_whole(fields, "model", 0, INT32_MAX),
                                    .seed = field_whole(fields, "seed", 0, LARGEST_FIELD),
                                    .student_number =
                                        (int)field_whole(fields, "student_number", 0, INT32_MAX),
                                    .step = (int)field_whole(fields, "step", 1, STEP_LIMIT) - 1,
                                    .finished = field_switch(fields, "finished"),
                                    .is_full = field_switch(fields, "full"),
                                    .is_carried = field_switch(fields, "carried")};
    APPEND(work->attempts, work->count, record);
}

static void read_step(struct attempt_record *record, struct fields fields)
{
    struct step_key key = {.name = field_prose(fields, "name", ""),
                           .words = field_prose(fields, "words", ""),
                           .fingerprint = field_hash(fields, "fingerprint"),
                           .task = field_hash(fields, "task"),
                           .choices = CHOICE_LIMIT,
                           .takes_number = true,
                           .has_watch = section_entry(fields.section, "watched") != NULL,
                           .has_goal = section_entry(fields.section, "reached") != NULL};
    for (int i = 0; i < CHOICE_LIMIT; i++) {
        char *name = string_print("choice_%d", i + 1);
        key.choice_hashes[i] = (uint32_t)field_hash(fields, name);
        free(name);
    }
    APPEND(record->outline.steps, record->outline.count, key);
    RESIZE(record->marks, record->outline.count);
    record->marks[record->outline.count - 1] =
        (struct mark){.answer = (int)field_whole(fields, "answer", 0, CHOICE_LIMIT),
                      .answered_at = field_whole(fields, "time", 0, LARGEST_FIELD),
                      .hints = (int)field_whole(fields, "hints", 0, UINT16_MAX),
                      .watched = field_switch(fields, "watched"),
                      .reached = field_switch(fields, "reached"),
                      .passed = field_switch(fields, "passed"),
                      .sentence = field_prose(fields, "sentence", NULL),
                      .recorded = field_prose(fields, "recorded", NULL),
                      .paired = field_prose(fields, "paired", NULL),
                      .hypothesis = field_prose(fields, "hypothesis", NULL),
                      .trials = field_prose(fields, "trials", NULL),
                      .best = field_prose(fields, "best", NULL)};
    struct mark *mark = &record->marks[record->outline.count - 1];
    if (field_number(fields, "number", &mark->number)) {
        mark->answer = ANSWER_NUMBER;
    }
}

static void read_move(struct journal *journal, struct fields fields, const struct entry *entry,
                      int64_t format)
{
    int kind = entry_place(fields.document, entry, move_names, fields.report);
    struct move move = {.kind = (enum move_kind)larger_int(kind, 0)};
    int64_t number = 0;
    struct problem problem;
    if (move_has_text(move.kind)) {
        move.text = words_prose(entry->value);
    } else if (kind >= 0 && !number_read_whole(entry->value, 1, TICK_LIMIT, &number, &problem)) {
        entry_report(fields.document, entry, &problem, fields.report);
    }
    move.number = kind == MOVE_RUN || kind == MOVE_ANSWER ? number : 0;
    if (format == 1 && kind == MOVE_DO && string_equal(move.text, "undo")) {
        string_replace(&move.text, UNDO_FORMAT_1_SPELLING);
    }
    journal_add(journal, move);
    free(move.text);
}

static void read_section(struct work *work, struct fields fields, int64_t format)
{
    const struct section *section = fields.section;
    struct attempt_record *record = &work->attempts[work->count - 1];
    if (words_match(section->kind, "attempt")) {
        read_attempt(work, fields);
    } else if (words_match(section->kind, "step") && record->outline.count < STEP_LIMIT) {
        read_step(record, fields);
    } else if (words_match(section->kind, "journal")) {
        for (int i = 0; i < section->entry_count; i++) {
            read_move(&record->journal, fields, &section->entries[i], format);
        }
    }
}

static bool check_whole(const struct work *work, const struct document *document,
                        struct problem *problem)
{
    if (document_section(document, "end") == NULL) {
        return FAIL(problem, "the file is cut off before its end; get a whole copy");
    }
    for (int i = 0; i < work->count; i++) {
        if (work->attempts[i].step >= work->attempts[i].outline.count) {
            return FAIL(problem, "some of its steps are missing; get an unchanged copy");
        }
    }
    return work->count <= HAND_IN_ATTEMPTS ||
           FAIL(problem, "it has over %d attempts; get an unchanged copy", HAND_IN_ATTEMPTS);
}

static void read_document(struct work *work, const struct document *document, struct report *report)
{
    struct fields fields = {document, &document->sections[0], report};
    if (!words_match(fields.section->kind, "hand-in")) {
        report_add(report, document->file, 1, "this is not a hand-in; those end with %s",
                   HAND_IN_ENDING);
        return;
    }
    int64_t format = field_whole(fields, "format", 1, INT32_MAX);
    if (format > HAND_IN_FORMAT) {
        report_add(report, document->file, 1,
                   "this hand-in is from a newer version of shoal; upgrade to open it");
        return;
    }
    work->lesson = field_prose(fields, "lesson", "");
    work->user = field_prose(fields, "user", "");
    work->name = field_prose(fields, "name", "");
    work->score = (int)field_whole(fields, "score", 0, UINT16_MAX);
    work->out_of = (int)field_whole(fields, "out_of", 0, UINT16_MAX);
    read_attempt(work, fields);
    for (; fields.section < document->sections + document->section_count; fields.section++) {
        read_section(work, fields, format);
    }
    struct problem problem;
    if (!check_whole(work, document, &problem)) {
        report_add(report, document->file, 0, "%s", problem.text);
    }
}

bool hand_in_read(struct work *work, const char *file, const struct text *bytes,
                  struct report *report)
{
    *work = (struct work){0};
    struct document document;
    int problems = report->count;
    if (document_parse(&document, file, bytes, report)) {
        read_document(work, &document, report);
    }
    document_free(&document);
    return report->count == problems;
}

bool hand_in_load(struct work *work, const char *path, struct report *report)
{
    *work = (struct work){0};
    struct text bytes = {0};
    struct problem problem;
    bool good = file_read(path, HAND_IN_BYTES, &bytes, &problem);
    if (!good) {
        report_add(report, path, 0, "%s", problem.text);
    }
    good = good && hand_in_read(work, path, &bytes, report);
    text_free(&bytes);
    return good;
}
