#include "class/course.h"

#include "base/memory.h"
#include "work/hand_in.h"

#define MOST_FILES 1000
#define MOST_LESSONS 1000

/* Well inside what the host allows. */
#define SECONDS_BETWEEN_SENDS 0.25
#define BYTES_A_SECOND 100000.0
#define LONGEST_HAND_IN (GUEST_MESSAGE_LIMIT - 2 * (size_t)LINE_LIMIT)

void course_free(struct course *course)
{
    file_source_free(&course->files);
    for (int i = 0; i < course->count; i++) {
        free(course->names[i]);
        work_free(&course->lessons[i].delivered);
    }
    free(course->names);
    free(course->lessons);
    *course = (struct course){0};
}

void course_take_file(struct course *course, struct message *message)
{
    char *name = wire_take_line(message, LINE_LIMIT);
    struct text bytes = wire_take_text(message);
    message->bad |= course->files.cached_count == MOST_FILES || bytes.length > TYPED_FILE_LIMIT;
    if (!message->bad) {
        file_source_add(&course->files, name, text_string(&bytes), bytes.length);
    }
    text_free(&bytes);
    free(name);
}

static struct work read_hosts_copy(const char *lesson, const struct text *text)
{
    struct work work;
    struct report report = {0};
    if (!hand_in_read(&work, lesson, text, &report)) {
        work_free(&work);
    }
    report_free(&report);
    return work;
}

void course_take_lesson(struct course *course, struct message *message)
{
    char *name = wire_take_line(message, LINE_LIMIT);
    struct text hand_in = wire_take_text(message);
    message->bad |= course->count == MOST_LESSONS;
    if (!message->bad) {
        struct course_lesson lesson = {.delivered = read_hosts_copy(name, &hand_in)};
        RESIZE(course->names, course->count + 2);
        course->names[course->count] = string_copy(name);
        course->names[course->count + 1] = NULL;
        APPEND(course->lessons, course->count, lesson);
    }
    text_free(&hand_in);
    free(name);
}

static void open_lesson(struct course *course, int place, struct sandbox *sandbox)
{
    struct course_lesson *own = &course->lessons[place];
    struct lesson lesson;
    struct report report = {0};
    if (lesson_load(&lesson, &course->files, course->names[place], &report)) {
        struct kept_work *kept =
            work_keeper_load(&sandbox->keeper, sandbox->seat, &lesson, &report);
        if (own->delivered.count > 0) {
            work_merge(&kept->work, &own->delivered);
        }
        own->edition = lesson.edition;
    }
    lesson_free(&lesson);
    report_free(&report);
}

void course_open(struct course *course, struct sandbox *sandbox)
{
    course->files.closed = true;
    course->sent++;
    for (int i = 0; i < course->count; i++) {
        open_lesson(course, i, sandbox);
    }
}

const struct course_lesson *course_find(const struct course *course, const char *file)
{
    for (int i = 0; i < course->count; i++) {
        if (string_equal(course->names[i], file)) {
            return &course->lessons[i];
        }
    }
    return NULL;
}

/* -1 if no lesson's work has changed since it was last looked through. */
static int first_changed(const struct course *course, const struct work_keeper *keeper)
{
    for (int i = 0; i < course->count; i++) {
        const struct kept_work *kept = work_keeper_find(keeper, course->names[i]);
        if (kept != NULL && kept->revision != course->lessons[i].revision) {
            return i;
        }
    }
    return -1;
}

double course_next_send(const struct course *course, const struct work_keeper *keeper)
{
    return first_changed(course, keeper) >= 0 ? course->sends_at : INFINITY;
}

static void send_attempt(struct course *course, int place, struct work alone, struct link *link)
{
    struct text text = {0};
    hand_in_write(&alone, &text);
    if (text.length <= LONGEST_HAND_IN) {
        link_queue_line(link, MESSAGE_PROGRESS, course->names[place], &text);
        course->sent++;
    } else {
        course->lessons[place].is_too_long = true;
    }
    work_add(&course->lessons[place].delivered, alone.attempts);
    text_free(&text);
}

/* The furthest attempt goes last, since the board shows the student where the last one stands. */
static void send_lesson(struct course *course, int place, const struct kept_work *kept,
                        struct link *link)
{
    struct course_lesson *lesson = &course->lessons[place];
    for (int i = kept->work.count - 1; i >= 0; i--) {
        struct work alone = kept->work;
        alone.attempts += i;
        alone.count = 1;
        if (link->out.length > LONGEST_HAND_IN / 2) {
            return;
        }
        if (!work_has(&lesson->delivered, alone.attempts)) {
            send_attempt(course, place, alone, link);
        }
    }
    lesson->revision = kept->revision;
}

void course_send(struct course *course, const struct work_keeper *keeper, struct guest *guest)
{
    struct link *link = &guest->link;
    for (int i = 0; i < course->count; i++) {
        const struct kept_work *kept = work_keeper_find(keeper, course->names[i]);
        if (kept != NULL && kept->revision != course->lessons[i].revision) {
            send_lesson(course, i, kept, link);
        }
    }
    course->sends_at =
        guest->clock->seconds() + SECONDS_BETWEEN_SENDS + (double)link->out.length / BYTES_A_SECOND;
    link_flush(link);
}

bool course_is_received(const struct course *course, const struct work_keeper *keeper,
                        const struct guest *guest)
{
    bool is_received = course->count > 0 && first_changed(course, keeper) < 0 &&
                       guest->notice.work_saved == course->sent;
    for (int i = 0; i < course->count; i++) {
        is_received &= !course->lessons[i].is_too_long;
    }
    return is_received;
}
