#include "work/store.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/random.h"
#include "base/unicode.h"
#include "work/hand_in.h"

/* Someone may have taken files away, so a search goes on past this many unused numbers. */
#define LONGEST_GAP 50

char *store_home_folder(void)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state != NULL && state[0] == '/') {
        return string_print("%s/shoal", state);
    }
    return home != NULL && home[0] != '\0' ? string_print("%s/.local/state/shoal", home) : NULL;
}

/* Lessons in two folders may have one name, and so may a teacher's copy of a built-in lesson. */
static uint32_t tag_of_file(const char *file, const char *stem)
{
    char *folder = file_beside(file, ".");
    char *real = realpath(folder, NULL);
    uint64_t tag = hash_mix(hash_text(real != NULL ? real : folder), hash_text(stem));
    free(real);
    free(folder);
    return (uint32_t)tag;
}

/* The start that the paths of all its files share. `by_id` is false for the name that the lesson
 * has, or had, without an id. */
static char *path_start(struct store store, const struct lesson *lesson, const char *user,
                        bool by_id)
{
    char *name = by_id ? string_copy(lesson->name) : file_stem(lesson->file);
    char *safe_name = file_safe_name(name);
    char *safe_user = file_safe_name(user);
    struct text path = {0};
    text_print(&path, "%s/%s", store.folder, safe_name);
    if (store.kind == STORE_HAND_INS) {
        text_print(&path, "-%s", safe_user);
    } else if (!by_id && name_is_file(lesson->file)) {
        text_print(&path, ".%08" PRIx32, tag_of_file(lesson->file, name));
    }
    free(safe_user);
    free(safe_name);
    free(name);
    return text_take(&path);
}

static char *numbered_path(struct store store, const char *start, int number)
{
    if (store.kind == STORE_PROGRESS) {
        return number > 0 ? string_print("%s.progress.%d", start, number)
                          : string_print("%s.progress", start);
    }
    return number > 0 ? string_print("%s-%d" HAND_IN_ENDING, start, number + 1)
                      : string_print("%s" HAND_IN_ENDING, start);
}

/* Different users and different lessons can come to one safe name, so the file itself decides. */
static bool belongs(const struct work *stored, const struct lesson *lesson, const char *user)
{
    return lesson_has_name(lesson, stored->lesson) &&
           (*user == '\0' || is_same_user(stored->user, user));
}

struct search {
    struct store store;
    const struct lesson *lesson;
    struct work *work;
    struct report *report;
    bool takes_all_versions;
    char *own_path;  /* of this version's file, if there is one */
    char *free_path; /* the first that is unused */
};

static void take_file(struct search *search, const char *path)
{
    struct work stored;
    struct work *work = search->work;
    if (hand_in_load(&stored, path, search->report) &&
        belongs(&stored, search->lesson, work->user)) {
        bool is_this_version = outline_fits(&stored.attempts[0].outline, &search->lesson->outline);
        if (work->user[0] == '\0') {
            string_replace(&work->user, stored.user);
            string_replace(&work->name, stored.name);
        }
        if (is_this_version || search->takes_all_versions) {
            work_merge(work, &stored);
        }
        if (is_this_version && search->own_path == NULL) {
            search->own_path = string_copy(path);
        }
    }
    work_free(&stored);
}

/* Takes ownership of `start`. */
static void search_files(struct search *search, char *start)
{
    for (int number = 0, gap = 0; gap < LONGEST_GAP; number++) {
        char *path = numbered_path(search->store, start, number);
        gap = file_exists(path) ? 0 : gap + 1;
        if (gap == 0) {
            take_file(search, path);
        } else if (search->free_path == NULL) {
            search->free_path = string_copy(path);
        }
        free(path);
    }
    free(start);
}

/* A kiosk's name is in lower case. Version 1.0 lowered fewer letters, so its files can have
 * capitals where the user's name has none. */
static void take_file_under_old_name(const char *name, void *context)
{
    struct search *search = context;
    char *start = path_start(search->store, search->lesson, search->work->user, false);
    char *usual = numbered_path(search->store, start, 0);
    char *path = string_print("%s/%s", search->store.folder, name);
    if (!string_equal(path, usual) && unicode_same_name(path, usual)) {
        search_files(search,
                     string_print("%.*s", (int)(strlen(path) - strlen(HAND_IN_ENDING)), path));
    }
    free(path);
    free(usual);
    free(start);
}

void store_load(struct store store, const struct lesson *lesson, struct work *work,
                struct report *report)
{
    struct search search = {store, lesson, work, report, .takes_all_versions = true};
    if (lesson->has_id) {
        search_files(&search, path_start(store, lesson, work->user, true));
    }
    search_files(&search, path_start(store, lesson, work->user, false));
    if (store.kind == STORE_HAND_INS && is_kiosk_user(work->user)) {
        file_visit_folder(store.folder, take_file_under_old_name, &search);
    }
    free(search.own_path);
    free(search.free_path);
}

static bool write_work(const char *path, const struct work *work, struct problem *problem)
{
    struct text text = {0};
    hand_in_write(work, &text);
    bool good = text.length <= HAND_IN_BYTES && work->count <= HAND_IN_ATTEMPTS
                    ? file_write(path, &text, problem)
                    : FAIL(problem, "%s would be too large to open; move it away", path);
    text_free(&text);
    return good;
}

static char *merge_and_write(struct store store, const struct lesson *lesson, struct work *work,
                             struct problem *problem)
{
    struct report unread = {0};
    struct search search = {store, lesson, work, .report = &unread};
    search_files(&search, path_start(store, lesson, work->user, lesson->has_id));
    work_sum_up(work, lesson, 0);
    const char *path = search.own_path != NULL ? search.own_path : search.free_path;
    char *written = write_work(path, work, problem) ? string_copy(path) : NULL;
    free(search.own_path);
    free(search.free_path);
    report_free(&unread);
    return written;
}

char *store_save(struct store store, const struct lesson *lesson, struct work *work,
                 struct problem *problem)
{
    int lock = file_lock_folder(store.folder, problem);
    if (lock < 0) {
        return NULL;
    }
    char *path = merge_and_write(store, lesson, work, problem);
    file_unlock(lock);
    return path;
}
