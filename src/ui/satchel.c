#include "ui/satchel.h"

#include "base/clock.h"
#include "base/memory.h"
#include "lesson/progress.h"

#define MOST_PAPERS 1000
#define MOST_LESSONS 1000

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

static bool load(void *context, const char *file, struct hand_in *hand_in, struct report *report)
{
    const struct sheet *sheet = find_sheet(context, file);
    *hand_in = (struct hand_in){0};
    return sheet != NULL && sheet->hand_in.length > 0 &&
           hand_in_read(hand_in, file, &sheet->hand_in, report);
}

static bool keep(void *context, const struct study *study, struct problem *problem)
{
    struct satchel *satchel = context;
    struct sheet *sheet = sheet_for(satchel, study->lesson->file);
    text_cut(&sheet->hand_in, 0);
    hand_in_write(study, &sheet->hand_in);
    /* The host has the copy that counts, so a home that cannot be written to is no fault. */
    if (!satchel->guest->invitation.is_kiosk) {
        progress_keep(study, &(struct problem){""});
    }
    sheet->is_unsent = sheet->hand_in.length < GUEST_MESSAGE_LIMIT - 2 * (size_t)LINE_LIMIT;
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
    *satchel = (struct satchel){guest, {satchel, load, keep, hand_in}, .course.shelf.closed = true};
}

static void course_free(struct course *course)
{
    shelf_free(&course->shelf);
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
    }
    free(satchel->sheets);
    course_free(&satchel->course);
    course_free(&satchel->arriving);
}

void satchel_expect_course(struct satchel *satchel)
{
    course_free(&satchel->arriving);
    satchel->sends_at = INFINITY;
}

void satchel_take_paper(struct satchel *satchel, struct message *message)
{
    char *name = wire_take_line(message, LINE_LIMIT);
    struct text bytes = wire_take_text(message);
    message->bad |=
        satchel->arriving.shelf.paper_count == MOST_PAPERS || bytes.length > TYPED_FILE_LIMIT;
    if (!message->bad) {
        shelf_put(&satchel->arriving.shelf, name, text_string(&bytes), bytes.length);
    }
    text_free(&bytes);
    free(name);
}

/* How far a hand-in has got: first by the steps passed, and then by all that was done. */
static int64_t headway(const struct hand_in *hand_in)
{
    return (int64_t)hand_in_steps_passed(hand_in) * INT32_MAX + hand_in->act_count;
}

/* -1 unless it is a hand-in of this user's. */
static int64_t headway_of_text(const struct text *text, const char *user)
{
    struct hand_in hand_in;
    struct report report = {0};
    bool good = hand_in_read(&hand_in, "", text, &report) && string_equal(hand_in.user, user);
    int64_t result = good ? headway(&hand_in) : -1;
    hand_in_free(&hand_in);
    report_free(&report);
    return result;
}

/* Of the host's copy and ours, the one that has got further is kept. */
void satchel_take_lesson(struct satchel *satchel, struct message *message)
{
    struct course *course = &satchel->arriving;
    char *lesson = wire_take_line(message, LINE_LIMIT);
    struct text theirs = wire_take_text(message);
    message->bad |= course->lesson_count == MOST_LESSONS;
    if (message->bad) {
        free(lesson);
        text_free(&theirs);
        return;
    }
    APPEND(course->lessons, course->lesson_count, lesson);
    struct sheet *sheet = sheet_for(satchel, lesson);
    int64_t our_headway = headway_of_text(&sheet->hand_in, satchel->guest->user);
    sheet->is_unsent =
        our_headway >= 0 && our_headway >= headway_of_text(&theirs, satchel->guest->user);
    text_free(sheet->is_unsent ? &theirs : &sheet->hand_in);
    if (!sheet->is_unsent) {
        sheet->hand_in = theirs;
    }
}

static void fetch_from_home(struct satchel *satchel, const char *file, struct machine machine)
{
    const char *user = satchel->guest->user;
    struct hand_in at_home;
    struct lesson lesson = {0};
    struct report report = {0};
    if (progress_load(file, &at_home, &report) && string_equal(at_home.user, user) &&
        headway(&at_home) > headway_of_text(&sheet_for(satchel, file)->hand_in, user) &&
        lesson_load(&lesson, &satchel->course.shelf, file, &report) &&
        hand_in_can_rerun(&at_home, &lesson)) {
        struct study *study = hand_in_resume(&at_home, &lesson, machine);
        keep(satchel, study, &(struct problem){""});
        study_free(study);
    }
    lesson_free(&lesson);
    hand_in_free(&at_home);
    report_free(&report);
}

void satchel_open_course(struct satchel *satchel, struct machine machine)
{
    struct course *course = &satchel->course;
    course_free(course);
    *course = satchel->arriving;
    satchel->arriving = (struct course){0};
    course->shelf.closed = true;
    RESIZE(course->lessons, course->lesson_count + 1);
    course->lessons[course->lesson_count] = NULL;
    for (int i = 0; i < course->lesson_count && !satchel->guest->invitation.is_kiosk; i++) {
        fetch_from_home(satchel, course->lessons[i], machine);
    }
    satchel->sends_at = 0;
}

bool satchel_offers(const struct satchel *satchel, const char *lesson)
{
    for (int i = 0; i < satchel->course.lesson_count; i++) {
        if (string_equal(satchel->course.lessons[i], lesson)) {
            return true;
        }
    }
    return false;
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
