#include "class/collection.h"

#include <strings.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "work/hand_in.h"
#include "work/store.h"

#define MOST_NAMES_ON_AN_ACCOUNT 300
#define SECONDS_BETWEEN_WRITES 0.05
#define SECONDS_AFTER_A_FAILURE 2.0

bool collection_add_lesson(struct collection *collection, const char *name, struct report *report)
{
    struct lesson lesson;
    collection->files.caches = true;
    bool good = lesson_load(&lesson, &collection->files, name, report);
    for (int i = 0; good && i < collection->lesson_count; i++) {
        good = !string_equal(collection->lessons[i].name, lesson.name);
        if (!good) {
            report_add(report, "--lesson", 0, "two lessons are called %s; rename one", lesson.name);
        }
    }
    if (good) {
        APPEND(collection->lessons, collection->lesson_count, lesson);
    } else {
        lesson_free(&lesson);
    }
    return good;
}

static void member_free(struct member *member, int lesson_count)
{
    for (int i = 0; i < lesson_count; i++) {
        work_free(&member->lessons[i].work);
        marks_free(&member->lessons[i].marks);
        free(member->lessons[i].unreported);
    }
    free(member->lessons);
    free(member->user);
    free(member->name);
}

void collection_free(struct collection *collection)
{
    report_writer_finish(&collection->reports, &collection->trouble);
    for (int i = 0; i < collection->member_count; i++) {
        member_free(&collection->members[i], collection->lesson_count);
    }
    for (int i = 0; i < collection->lesson_count; i++) {
        lesson_free(&collection->lessons[i]);
    }
    free(collection->members);
    free(collection->lessons);
    file_source_free(&collection->files);
}

struct member *collection_find(const struct collection *collection, const char *user)
{
    for (int i = 0; i < collection->member_count; i++) {
        if (is_same_user(collection->members[i].user, user)) {
            return &collection->members[i];
        }
    }
    return NULL;
}

const struct member *collection_find_alike(const struct collection *collection, const char *user)
{
    const struct member *found = collection_find(collection, user);
    char *wanted = unicode_without_accents(user);
    for (int i = 0; found == NULL && i < collection->member_count; i++) {
        char *plain = unicode_without_accents(collection->members[i].user);
        found = string_equal(plain, wanted) ? &collection->members[i] : NULL;
        free(plain);
    }
    free(wanted);
    return found;
}

static int compare_users(const void *a, const void *b)
{
    return strcasecmp(((const struct member *)a)->user, ((const struct member *)b)->user);
}

static struct store store_of(const struct collection *collection)
{
    return (struct store){STORE_HAND_INS, collection->folder};
}

static void sum_up(struct collected *collected, const struct lesson *lesson)
{
    work_sum_up(&collected->work, lesson, 0);
    marks_free(&collected->marks);
    collected->marks = work_marks(&collected->work, &lesson->outline);
    collected->is_done = marks_done(&collected->marks, lesson) == lesson->step_count ||
                         work_finished_earlier(&collected->work, lesson);
}

/* One who has not opened this version yet stands at the first step that they have not passed. */
static void find_place(struct collected *collected)
{
    const struct attempt_record *record = &collected->work.attempts[0];
    int open = marks_first_open(&collected->marks);
    bool is_opened = record->journal.count > 0;
    collected->step = is_opened ? record->step : smaller_int(open, collected->marks.count - 1);
    collected->finished = is_opened ? record->finished : open == collected->marks.count;
}

static void sum_up_member(const struct collection *collection, struct member *member)
{
    for (int i = 0; i < collection->lesson_count; i++) {
        struct collected *collected = &member->lessons[i];
        if (collected->work.count > 0) {
            sum_up(collected, &collection->lessons[i]);
            find_place(collected);
            member->lesson = member->lessons[member->lesson].work.count > 0 ? member->lesson : i;
        }
    }
}

/* Those who have left get a file for this version too, so a corrected answer counts for them.
 * One who finished a version that has been replaced would only get an empty one. */
void collection_sum_up(struct collection *collection)
{
    for (int i = 0; i < collection->member_count; i++) {
        struct member *member = &collection->members[i];
        sum_up_member(collection, member);
        for (int lesson = 0; lesson < collection->lesson_count; lesson++) {
            struct collected *collected = &member->lessons[lesson];
            collected->is_unwritten |=
                work_is_begun(&collected->work) && collected->work.attempts[0].journal.count == 0 &&
                !work_finished_earlier(&collected->work, &collection->lessons[lesson]);
        }
    }
}

static void load_member(const struct collection *collection, struct member *member)
{
    for (int i = 0; i < collection->lesson_count; i++) {
        struct report unread = {0};
        store_load(store_of(collection), &collection->lessons[i], &member->lessons[i].work,
                   &unread);
        report_free(&unread);
    }
    sum_up_member(collection, member);
}

static bool is_number_taken(const struct collection *collection, int number)
{
    bool is_taken = number <= STUDENT_NUMBERS && collection->was_given[number];
    for (int i = 0; i < collection->member_count; i++) {
        is_taken |= collection->members[i].number == number;
    }
    return is_taken;
}

/* The one that their work has already, or else the lowest that is free. */
static int number_for(const struct collection *collection, const struct member *member)
{
    for (int i = 0; i < collection->lesson_count; i++) {
        if (work_student_number(&member->lessons[i].work) > 0) {
            return work_student_number(&member->lessons[i].work);
        }
    }
    int number = 1;
    while (is_number_taken(collection, number)) {
        number++;
    }
    return number;
}

static void add_member(struct collection *collection, const char *user, const char *name)
{
    struct member member = {string_copy(user), string_copy(name),
                            .lessons = NEW(struct collected, collection->lesson_count)};
    for (int i = 0; i < collection->lesson_count; i++) {
        member.lessons[i].work =
            work_make(collection->lessons[i].name, user, *name != '\0' ? name : user);
    }
    APPEND(collection->members, collection->member_count, member);
    qsort(collection->members, (size_t)collection->member_count, sizeof member, compare_users);
}

struct member *collection_enroll(struct collection *collection, unsigned long account,
                                 const char *user, const char *name)
{
    int names = 0;
    for (int i = 0; i < collection->member_count; i++) {
        names += collection->members[i].number > 0 && collection->members[i].account == account;
    }
    if (collection_find(collection, user) == NULL && names < MOST_NAMES_ON_AN_ACCOUNT) {
        add_member(collection, user, name);
    }
    struct member *member = collection_find(collection, user);
    if (member == NULL) {
        return NULL;
    }
    load_member(collection, member);
    if (*name != '\0') {
        string_replace(&member->name, name);
    }
    if (member->number == 0) {
        member->number = number_for(collection, member);
        member->account = account;
        member->moved_at = collection->clock->seconds();
    }
    return member;
}

static bool is_of_class(const struct collection *collection, const struct work *work)
{
    bool found = false;
    for (int i = 0; i < collection->lesson_count; i++) {
        found |= lesson_has_name(&collection->lessons[i], work->lesson);
    }
    return found && work->user[0] != '\0';
}

/* A number that was given out for any lesson stays taken. */
static void read_stored(struct collection *collection, const struct work *work)
{
    if (work_student_number(work) <= STUDENT_NUMBERS) {
        collection->was_given[work_student_number(work)] = true;
    }
    if (is_of_class(collection, work) && collection_find(collection, work->user) == NULL) {
        add_member(collection, work->user, work->name);
        load_member(collection, collection_find(collection, work->user));
    }
}

void collection_read_folder(struct collection *collection)
{
    struct lines paths = file_list_folder(collection->folder, HAND_IN_ENDING);
    for (int i = 0; i < paths.count; i++) {
        struct work work;
        struct report unread = {0};
        if (hand_in_load(&work, paths.items[i], &unread)) {
            read_stored(collection, &work);
        }
        report_free(&unread);
        work_free(&work);
    }
    lines_free(&paths);
    collection_sum_up(collection);
}

int collection_find_lesson(const struct collection *collection, const char *file)
{
    int lesson = collection->lesson_count - 1;
    while (lesson >= 0 && !string_equal(collection->lessons[lesson].file, file)) {
        lesson--;
    }
    return lesson;
}

static void note_place(const struct collection *collection, struct member *member, int lesson,
                       const struct attempt_record *record)
{
    struct collected *collected = &member->lessons[lesson];
    if (!outline_fits(&record->outline, &collection->lessons[lesson].outline)) {
        return;
    }
    if (member->lesson != lesson || collected->work.count == 0 || collected->step != record->step) {
        member->moved_at = collection->clock->seconds();
    }
    member->lesson = lesson;
    collected->step = record->step;
    collected->finished = record->finished;
}

/* What a student sends is kept in memory, so there has to be an end to it. */
static bool has_room(const struct work *work, const struct work *more)
{
    size_t bytes = 0;
    for (int i = 0; i < work->count; i++) {
        bytes += work->attempts[i].journal.bytes;
    }
    return bytes < HAND_IN_BYTES / 2 && work->count + more->count < HAND_IN_ATTEMPTS / 2;
}

static bool merge(struct collection *collection, struct member *member, int lesson,
                  const struct work *work, struct problem *problem)
{
    struct collected *collected = &member->lessons[lesson];
    if (!has_room(&collected->work, work)) {
        return FAIL(problem, "your work on this lesson is too large to collect; tell your teacher");
    }
    note_place(collection, member, lesson, &work->attempts[0]);
    string_replace(&collected->work.name, work->name);
    collected->is_unwritten |= work_merge(&collected->work, work);
    sum_up(collected, &collection->lessons[lesson]);
    return true;
}

bool collection_take(struct collection *collection, struct member *member, const char *lesson,
                     const struct text *text, struct problem *problem)
{
    int place = collection_find_lesson(collection, lesson);
    if (place < 0) {
        return FAIL(problem, "this lesson is not part of the class, so it is not collected");
    }
    struct work work;
    struct report report = {0};
    bool is_theirs =
        hand_in_read(&work, lesson, text, &report) && is_same_user(work.user, member->user);
    bool is_taken = is_theirs
                        ? merge(collection, member, place, &work, problem)
                        : FAIL(problem, "this is not a hand-in of yours, so it is not collected");
    report_free(&report);
    work_free(&work);
    return is_taken;
}

bool member_is_written(const struct collection *collection, const struct member *member)
{
    bool is_written = true;
    for (int i = 0; i < collection->lesson_count; i++) {
        is_written &= !member->lessons[i].is_unwritten;
    }
    return is_written;
}

/* `place` is member * lesson_count + lesson. */
static struct collected *collected_at(const struct collection *collection, int place)
{
    return &collection->members[place / collection->lesson_count]
                .lessons[place % collection->lesson_count];
}

/* Each takes its turn, however often another changes. -1 if none is waiting. */
static int next_unwritten(const struct collection *collection)
{
    int count = collection->member_count * collection->lesson_count;
    for (int i = 0; i < count; i++) {
        int place = (collection->next_to_write + i) % count;
        if (collected_at(collection, place)->is_unwritten) {
            return place;
        }
    }
    return -1;
}

double collection_next_write(const struct collection *collection)
{
    return next_unwritten(collection) >= 0 ? collection->writes_at : INFINITY;
}

static bool write_place(struct collection *collection, int place)
{
    struct collected *collected = collected_at(collection, place);
    const struct lesson *lesson = &collection->lessons[place % collection->lesson_count];
    char *path = store_save(store_of(collection), lesson, &collected->work, &collection->trouble);
    collected->is_unwritten = path == NULL;
    if (path != NULL && is_kiosk_user(collected->work.user) && work_is_begun(&collected->work)) {
        string_replace(&collected->unreported, path);
    }
    free(path);
    sum_up(collected, lesson);
    if (next_unwritten(collection) < 0) {
        collection->trouble = (struct problem){0};
    }
    return !collected->is_unwritten;
}

void collection_write_next(struct collection *collection)
{
    int place = next_unwritten(collection);
    if (place < 0) {
        return;
    }
    double rest = write_place(collection, place) ? SECONDS_BETWEEN_WRITES : SECONDS_AFTER_A_FAILURE;
    collection->next_to_write = place + 1;
    collection->writes_at = collection->clock->seconds() + rest;
}

bool collection_write_all(struct collection *collection)
{
    for (int place = 0; place < collection->member_count * collection->lesson_count; place++) {
        if (collected_at(collection, place)->is_unwritten) {
            write_place(collection, place);
        }
    }
    return next_unwritten(collection) < 0;
}
