#include "ui/satchel.h"

#include "base/clock.h"
#include "base/memory.h"
#include "lesson/progress.h"

#define MOST_PAPERS 1000
#define MOST_LESSONS 1000
#define MOST_COPIES 100

/* Well inside what the host allows. */
#define SECONDS_BETWEEN_SENDS 0.25
#define BYTES_A_SECOND 100000.0

static struct sheet *find_sheet(const struct satchel *satchel, const char *lesson)
{
    for (int i = 0; i < satchel->sheet_count; i++) {
        if (string_equal(satchel->sheets[i].lesson, lesson)) {
            return &satchel->sheets[i];
        }
    }
    return NULL;
}

static struct sheet *sheet_for(struct satchel *satchel, const char *lesson)
{
    if (find_sheet(satchel, lesson) == NULL) {
        APPEND(satchel->sheets, satchel->sheet_count,
               (struct sheet){.lesson = string_copy(lesson)});
    }
    return find_sheet(satchel, lesson);
}

/* With the words, because steps that differ in nothing else can have been swapped. */
static uint64_t edition_of(const struct lesson *lesson)
{
    uint64_t hash = lesson->fingerprint;
    for (int step = 0; step < lesson->step_count; step++) {
        hash = hash_mix(hash, hash_text(lesson->steps[step].words));
    }
    return hash;
}

static void load(void *context, const char *file, struct folio *folio, struct report *report)
{
    const struct sheet *sheet = find_sheet(context, file);
    if (sheet != NULL && sheet->outdated.length > 0) {
        folio_add(folio, file, &sheet->outdated, report);
    }
    if (sheet != NULL && sheet->hand_in.length > 0) {
        folio_add(folio, file, &sheet->hand_in, report);
        folio->was_revised = sheet->was_revised;
    }
}

static bool can_be_sent(const struct sheet *sheet)
{
    return sheet->hand_in.length < GUEST_MESSAGE_LIMIT - 2 * (size_t)LINE_LIMIT;
}

static bool keep(void *context, const struct study *study, struct problem *problem)
{
    struct satchel *satchel = context;
    struct sheet *sheet = sheet_for(satchel, study->lesson->file);
    text_cut(&sheet->outdated, 0);
    if (satchel_has_replaced(satchel, study->lesson)) {
        hand_in_write(study, &sheet->outdated);
        return true;
    }
    text_cut(&sheet->hand_in, 0);
    hand_in_write(study, &sheet->hand_in);
    /* The host has the copy that counts, so a home that cannot be written to is no fault. */
    if (!satchel->guest->invitation.is_kiosk) {
        progress_keep(study, &(struct problem){0});
    }
    sheet->was_revised = false;
    sheet->is_unsent = can_be_sent(sheet);
    return sheet->is_unsent || FAIL(problem, "it has grown too long to send; tell your teacher");
}

static char *hand_in(void *context, const struct study *study, struct problem *problem)
{
    struct satchel *satchel = context;
    if (!satchel_offers(satchel, study->lesson->file)) {
        problem_set(problem, "this lesson is not part of the class; press l for those that are");
        return NULL;
    }
    if (!keep(satchel, study, problem)) {
        return NULL;
    }
    return string_print(satchel->guest->is_in ? "sent to %s"
                                              : "it goes to %s once the class is back",
                        satchel->guest->host_name);
}

void satchel_begin(struct satchel *satchel, struct guest *guest)
{
    *satchel = (struct satchel){guest, {satchel, load, keep, hand_in}, .course.files.closed = true};
}

static void course_free(struct course *course)
{
    file_source_free(&course->files);
    for (int i = 0; i < course->lesson_count; i++) {
        free(course->lessons[i]);
    }
    free(course->lessons);
    *course = (struct course){0};
}

void satchel_free(struct satchel *satchel)
{
    for (int i = 0; i < satchel->sheet_count; i++) {
        free(satchel->sheets[i].lesson);
        text_free(&satchel->sheets[i].hand_in);
        text_free(&satchel->sheets[i].outdated);
        folio_free(&satchel->sheets[i].arriving);
    }
    free(satchel->sheets);
    course_free(&satchel->course);
    course_free(&satchel->arriving);
}

void satchel_expect_course(struct satchel *satchel)
{
    course_free(&satchel->arriving);
    for (int i = 0; i < satchel->sheet_count; i++) {
        folio_free(&satchel->sheets[i].arriving);
    }
    satchel->sends_at = INFINITY;
}

void satchel_take_paper(struct satchel *satchel, struct message *message)
{
    char *name = wire_take_line(message, LINE_LIMIT);
    struct text bytes = wire_take_text(message);
    message->bad |=
        satchel->arriving.files.cached_count == MOST_PAPERS || bytes.length > TYPED_FILE_LIMIT;
    if (!message->bad) {
        file_source_add(&satchel->arriving.files, name, text_string(&bytes), bytes.length);
    }
    text_free(&bytes);
    free(name);
}

static bool course_has(const struct course *course, const char *lesson)
{
    for (int i = 0; i < course->lesson_count; i++) {
        if (string_equal(course->lessons[i], lesson)) {
            return true;
        }
    }
    return false;
}

void satchel_take_lesson(struct satchel *satchel, struct message *message)
{
    struct course *course = &satchel->arriving;
    char *lesson = wire_take_line(message, LINE_LIMIT);
    struct text copy = wire_take_text(message);
    struct report report = {0};
    message->bad |= course->lesson_count == MOST_LESSONS;
    if (!message->bad && !course_has(course, lesson)) {
        APPEND(course->lessons, course->lesson_count, string_copy(lesson));
    }
    if (!message->bad && sheet_for(satchel, lesson)->arriving.count < MOST_COPIES) {
        folio_add(&sheet_for(satchel, lesson)->arriving, lesson, &copy, &report);
    }
    report_free(&report);
    text_free(&copy);
    free(lesson);
}

/* Adds our own copies to the host's. Returns how many are the host's, which come first. */
static int gather_copies(const struct satchel *satchel, struct sheet *sheet)
{
    struct report report = {0};
    folio_keep_only(&sheet->arriving, satchel->guest->user);
    int hosts_count = sheet->arriving.count;
    folio_add(&sheet->arriving, sheet->lesson, &sheet->hand_in, &report);
    if (!satchel->guest->invitation.is_kiosk) {
        progress_load(sheet->lesson, &sheet->arriving, &report);
    }
    folio_keep_only(&sheet->arriving, satchel->guest->user);
    report_free(&report);
    return hosts_count;
}

/* Puts the furthest copy on the sheet, revised if the lesson has changed. */
static void settle_sheet(struct satchel *satchel, struct sheet *sheet, const struct lesson *lesson,
                         struct run_options run_options)
{
    const struct folio *folio = &sheet->arriving;
    int hosts_count = gather_copies(satchel, sheet);
    sheet->edition = edition_of(lesson);
    sheet->is_unsent = false;
    text_cut(&sheet->hand_in, 0);
    if (folio->count == 0) {
        return;
    }
    const struct copy *furthest = folio_furthest(folio, lesson);
    if (folio_needs_revising(folio, lesson)) {
        struct study *study = folio_resume(folio, lesson, run_options);
        keep(satchel, study, &(struct problem){0});
        study_free(study);
        sheet->was_revised = true;
    } else {
        text_add_bytes(&sheet->hand_in, text_string(&furthest->text), furthest->text.length);
        sheet->is_unsent = furthest >= folio->copies + hosts_count && can_be_sent(sheet);
    }
}

void satchel_open_course(struct satchel *satchel, struct run_options run_options)
{
    struct course *course = &satchel->course;
    course_free(course);
    *course = satchel->arriving;
    satchel->arriving = (struct course){0};
    course->files.closed = true;
    RESIZE(course->lessons, course->lesson_count + 1);
    course->lessons[course->lesson_count] = NULL;
    for (int i = 0; i < course->lesson_count; i++) {
        struct sheet *sheet = sheet_for(satchel, course->lessons[i]);
        struct lesson lesson;
        struct report report = {0};
        if (lesson_load(&lesson, &course->files, sheet->lesson, &report)) {
            settle_sheet(satchel, sheet, &lesson, run_options);
        }
        folio_free(&sheet->arriving);
        lesson_free(&lesson);
        report_free(&report);
    }
    satchel->sends_at = 0;
}

bool satchel_has_replaced(const struct satchel *satchel, const struct lesson *lesson)
{
    return satchel_offers(satchel, lesson->file) &&
           find_sheet(satchel, lesson->file)->edition != edition_of(lesson);
}

bool satchel_offers(const struct satchel *satchel, const char *lesson)
{
    return course_has(&satchel->course, lesson);
}

static bool is_to_send(const struct satchel *satchel, const struct sheet *sheet)
{
    return satchel->guest->is_in && isfinite(satchel->sends_at) && sheet->is_unsent &&
           satchel_offers(satchel, sheet->lesson);
}

double satchel_next_send(const struct satchel *satchel)
{
    /* While earlier work is still going out, newer work only replaces what waits here. */
    for (int i = 0; i < satchel->sheet_count && satchel->guest->link.out.length == 0; i++) {
        if (is_to_send(satchel, &satchel->sheets[i])) {
            return satchel->sends_at;
        }
    }
    return INFINITY;
}

void satchel_send(struct satchel *satchel)
{
    struct link *link = &satchel->guest->link;
    for (int i = 0; i < satchel->sheet_count; i++) {
        struct sheet *sheet = &satchel->sheets[i];
        if (is_to_send(satchel, sheet)) {
            link_queue_line(link, MESSAGE_PROGRESS, sheet->lesson, &sheet->hand_in);
            sheet->is_unsent = false;
            satchel->sends_at =
                clock_seconds() + SECONDS_BETWEEN_SENDS + (double)link->out.length / BYTES_A_SECOND;
        }
    }
    link_flush(link);
}
