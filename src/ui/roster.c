#include "ui/roster.h"

#include <string.h>
#include <strings.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "lesson/progress.h"
#include "net/wire.h"

#define MOST_NAMES_ON_AN_ACCOUNT 300
#define MOST_VERSIONS 50
#define SECONDS_BETWEEN_WRITES 0.05
#define SECONDS_AFTER_A_FAILURE 2.0

bool roster_add_lesson(struct roster *roster, const char *name, struct report *report)
{
    struct lesson lesson;
    roster->files.caches = true;
    bool good = lesson_load(&lesson, &roster->files, name, report);
    for (int i = 0; good && i < roster->lesson_count; i++) {
        good = !string_equal(roster->lessons[i].name, lesson.name);
        if (!good) {
            report_add(report, "--lesson", 0, "two lessons are called %s; rename one", lesson.name);
        }
    }
    if (good) {
        APPEND(roster->lessons, roster->lesson_count, lesson);
    } else {
        lesson_free(&lesson);
    }
    return good;
}

static void clear_work(struct work *work)
{
    text_free(&work->text);
    folio_free(&work->others);
    hand_in_free(&work->hand_in);
}

void roster_free(struct roster *roster)
{
    for (int i = 0; i < roster->pupil_count; i++) {
        struct pupil *pupil = &roster->pupils[i];
        for (int lesson = 0; lesson < roster->lesson_count; lesson++) {
            clear_work(&pupil->works[lesson]);
            free(pupil->works[lesson].path);
        }
        free(pupil->works);
        free(pupil->user);
        free(pupil->name);
    }
    for (int lesson = 0; lesson < roster->lesson_count; lesson++) {
        lesson_free(&roster->lessons[lesson]);
    }
    free(roster->pupils);
    free(roster->lessons);
    file_source_free(&roster->files);
}

struct pupil *roster_find(const struct roster *roster, const char *user)
{
    for (int i = 0; i < roster->pupil_count; i++) {
        if (string_equal(roster->pupils[i].user, user)) {
            return &roster->pupils[i];
        }
    }
    return NULL;
}

/* Reads work->text, which has to be this user's work on this lesson. */
static bool read_work(struct work *work, const struct lesson *lesson, const char *user)
{
    struct report report = {0};
    bool good = hand_in_read(&work->hand_in, lesson->name, &work->text, &report) &&
                string_equal(work->hand_in.user, user) &&
                string_equal(work->hand_in.lesson, lesson->name) &&
                work->hand_in.step < work->hand_in.mark_count;
    report_free(&report);
    if (!good) {
        clear_work(work);
    }
    return good;
}

static bool is_spoken_for(const struct roster *roster, int lesson, const char *path)
{
    for (int i = 0; i < roster->pupil_count; i++) {
        if (string_equal(roster->pupils[i].works[lesson].path, path)) {
            return true;
        }
    }
    return false;
}

static char *free_path(const struct roster *roster, int lesson, const char *user)
{
    for (int number = 1;; number++) {
        char *path = hand_in_path(roster->folder, roster->lessons[lesson].name, user, number);
        if (!file_exists(path) && !is_spoken_for(roster, lesson, path)) {
            return path;
        }
        free(path);
    }
}

/* Two names can give one file name, a file can be damaged, and a lesson can have changed. No such
 * file is ever written over: the new one gets a number. The teacher may have taken some away. */
static struct work find_work(const struct roster *roster, int lesson, const char *user)
{
    const struct lesson *present = &roster->lessons[lesson];
    struct work found = {0};
    struct folio others = {0};
    struct report report = {0};
    bool exists = true;
    for (int number = 1; exists || number <= MOST_VERSIONS; number++) {
        struct work work = {.path = hand_in_path(roster->folder, present->name, user, number)};
        exists = file_exists(work.path);
        bool is_theirs =
            exists && file_read(work.path, GUEST_MESSAGE_LIMIT, &work.text, &(struct problem){0}) &&
            read_work(&work, present, user);
        if (is_theirs && found.path == NULL && hand_in_fits(&work.hand_in, present)) {
            found = work;
            continue;
        }
        if (is_theirs && others.count < MOST_VERSIONS) {
            folio_add(&others, work.path, &work.text, &report);
        }
        clear_work(&work);
        free(work.path);
    }
    report_free(&report);
    found.path = found.path != NULL ? found.path : free_path(roster, lesson, user);
    found.others = others;
    return found;
}

static int compare_users(const void *a, const void *b)
{
    return strcasecmp(((const struct pupil *)a)->user, ((const struct pupil *)b)->user);
}

struct pupil *roster_enroll(struct roster *roster, unsigned long account, const char *user,
                            const char *name)
{
    int names = 0;
    for (int i = 0; i < roster->pupil_count; i++) {
        names += roster->pupils[i].account == account;
    }
    if (roster_find(roster, user) != NULL || names >= MOST_NAMES_ON_AN_ACCOUNT) {
        return roster_find(roster, user);
    }
    struct pupil pupil = {string_copy(user), string_copy(name), account,
                          NEW(struct work, roster->lesson_count), .moved_at = clock_seconds()};
    for (int lesson = 0; lesson < roster->lesson_count; lesson++) {
        pupil.works[lesson] = find_work(roster, lesson, user);
        pupil.lesson = pupil.works[lesson].text.length > 0 ? lesson : pupil.lesson;
    }
    APPEND(roster->pupils, roster->pupil_count, pupil);
    qsort(roster->pupils, (size_t)roster->pupil_count, sizeof pupil, compare_users);
    return roster_find(roster, user);
}

static int find_lesson(const struct roster *roster, const char *file)
{
    int lesson = roster->lesson_count - 1;
    while (lesson >= 0 && !string_equal(roster->lessons[lesson].file, file)) {
        lesson--;
    }
    return lesson;
}

bool roster_take(struct roster *roster, struct pupil *pupil, const char *lesson,
                 const struct text *text, struct problem *problem)
{
    int place = find_lesson(roster, lesson);
    if (place < 0) {
        return FAIL(problem, "this lesson is not part of the class, so it is not collected");
    }
    struct work *old = &pupil->works[place];
    struct work work = {old->path, .is_unwritten = true};
    text_add_bytes(&work.text, text_string(text), text->length);
    if (!read_work(&work, &roster->lessons[place], pupil->user)) {
        return FAIL(problem, "this is not a hand-in of yours, so it is not collected");
    }
    if (hand_in_steps_passed(&work.hand_in) < hand_in_steps_passed(&old->hand_in)) {
        clear_work(&work);
        return FAIL(problem, "you have got further in another window; quit, and join again");
    }
    if (pupil->lesson != place || old->text.length == 0 || old->hand_in.step != work.hand_in.step) {
        pupil->moved_at = clock_seconds();
    }
    pupil->lesson = place;
    clear_work(old);
    *old = work;
    return true;
}

static struct work *work_at(const struct roster *roster, int place)
{
    return &roster->pupils[place / roster->lesson_count].works[place % roster->lesson_count];
}

/* Each takes its turn, however often another changes. -1 if none is waiting. */
static int next_unwritten(const struct roster *roster)
{
    int count = roster->pupil_count * roster->lesson_count;
    for (int i = 0; i < count; i++) {
        int place = (roster->next_to_write + i) % count;
        if (work_at(roster, place)->is_unwritten) {
            return place;
        }
    }
    return -1;
}

double roster_next_write(const struct roster *roster)
{
    return next_unwritten(roster) >= 0 ? roster->writes_at : INFINITY;
}

static bool write_work(const struct roster *roster, struct work *work, struct problem *problem)
{
    work->is_unwritten =
        !file_make_folder(roster->folder, problem) || !file_write(work->path, &work->text, problem);
    return !work->is_unwritten;
}

void roster_write_next(struct roster *roster)
{
    int place = next_unwritten(roster);
    if (place < 0) {
        return;
    }
    bool good = write_work(roster, work_at(roster, place), &roster->trouble);
    roster->next_to_write = place + 1;
    roster->writes_at = clock_seconds() + (good ? SECONDS_BETWEEN_WRITES : SECONDS_AFTER_A_FAILURE);
    if (next_unwritten(roster) < 0) {
        roster->trouble.text[0] = '\0';
    }
}

bool roster_write_all(struct roster *roster, struct problem *problem)
{
    bool good = true;
    for (int place = 0; place < roster->pupil_count * roster->lesson_count; place++) {
        struct work *work = work_at(roster, place);
        struct problem own;
        if (work->is_unwritten && !write_work(roster, work, &own)) {
            *problem = own;
            good = false;
        }
    }
    return good;
}
