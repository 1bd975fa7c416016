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
    if (satchel_has_replaced(satchel, study->lesson)) {
        return true; /* its work is on the sheet already, carried over */
    }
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
        text_free(&satchel->sheets[i].hosts_copy);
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

void satchel_take_lesson(struct satchel *satchel, struct message *message)
{
    struct course *course = &satchel->arriving;
    char *lesson = wire_take_line(message, LINE_LIMIT);
    struct text hosts_copy = wire_take_text(message);
    message->bad |= course->lesson_count == MOST_LESSONS;
    if (message->bad) {
        free(lesson);
        text_free(&hosts_copy);
        return;
    }
    APPEND(course->lessons, course->lesson_count, lesson);
    struct sheet *sheet = sheet_for(satchel, lesson);
    text_free(&sheet->hosts_copy);
    sheet->hosts_copy = hosts_copy;
}

/* Where a student's work may lie. Of two that have got as far, the first is taken. */
enum copy { COPY_OURS, COPY_HOSTS, COPY_HOME, COPIES };

static bool read_copy(const struct satchel *satchel, const struct sheet *sheet, enum copy copy,
                      struct hand_in *hand_in)
{
    struct report report = {0};
    *hand_in = (struct hand_in){0};
    bool good =
        copy == COPY_HOME
            ? !satchel->guest->invitation.is_kiosk && progress_load(sheet->lesson, hand_in, &report)
            : hand_in_read(hand_in, "", copy == COPY_OURS ? &sheet->hand_in : &sheet->hosts_copy,
                           &report);
    report_free(&report);
    return good && string_equal(hand_in->user, satchel->guest->user);
}

/* Work on the present version of the lesson counts first, then the steps passed, then all moves. */
static int64_t headway(const struct hand_in *hand_in, const struct lesson *lesson)
{
    int64_t steps = hand_in_steps_passed(hand_in);
    steps += hand_in->fingerprint == lesson->fingerprint ? STEP_LIMIT + 1 : 0;
    return steps * INT32_MAX + hand_in->act_count;
}

/* COPIES if the lesson was never begun. The hand-in needs freeing either way. */
static enum copy find_furthest(const struct satchel *satchel, const struct sheet *sheet,
                               const struct lesson *lesson, struct hand_in *furthest)
{
    enum copy found = COPIES;
    *furthest = (struct hand_in){0};
    for (enum copy copy = COPY_OURS; copy < COPIES; copy++) {
        struct hand_in hand_in;
        if (read_copy(satchel, sheet, copy, &hand_in) &&
            (found == COPIES || headway(&hand_in, lesson) > headway(furthest, lesson))) {
            hand_in_free(furthest);
            *furthest = hand_in;
            found = copy;
        } else {
            hand_in_free(&hand_in);
        }
    }
    return found;
}

/* Puts the furthest copy on the sheet. Returns whether the lesson has changed under it. */
static bool settle_sheet(struct satchel *satchel, struct sheet *sheet, const struct lesson *lesson,
                         struct machine machine)
{
    struct hand_in furthest;
    enum copy copy = find_furthest(satchel, sheet, lesson, &furthest);
    bool has_changed = copy != COPIES && furthest.fingerprint != lesson->fingerprint;
    sheet->fingerprint = lesson->fingerprint;
    sheet->is_unsent = copy == COPY_OURS;
    if (has_changed || copy == COPY_HOME) {
        struct study *study = hand_in_resume(&furthest, lesson, machine);
        keep(satchel, study, &(struct problem){""});
        study_free(study);
    } else if (copy != COPY_OURS) {
        text_cut(&sheet->hand_in, 0);
        text_add_bytes(&sheet->hand_in, text_string(&sheet->hosts_copy), sheet->hosts_copy.length);
    }
    has_changed &= furthest.act_count > 0;
    hand_in_free(&furthest);
    return has_changed;
}

bool satchel_open_course(struct satchel *satchel, struct machine machine)
{
    struct course *course = &satchel->course;
    course_free(course);
    *course = satchel->arriving;
    satchel->arriving = (struct course){0};
    course->shelf.closed = true;
    RESIZE(course->lessons, course->lesson_count + 1);
    course->lessons[course->lesson_count] = NULL;
    bool has_changed = false;
    for (int i = 0; i < course->lesson_count; i++) {
        struct lesson lesson;
        struct report report = {0};
        if (lesson_load(&lesson, &course->shelf, course->lessons[i], &report)) {
            has_changed |=
                settle_sheet(satchel, sheet_for(satchel, course->lessons[i]), &lesson, machine);
        }
        lesson_free(&lesson);
        report_free(&report);
    }
    satchel->sends_at = 0;
    return has_changed;
}

bool satchel_has_replaced(const struct satchel *satchel, const struct lesson *lesson)
{
    return satchel_offers(satchel, lesson->file) &&
           find_sheet(satchel, lesson->file)->fingerprint != lesson->fingerprint;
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
