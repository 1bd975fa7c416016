#include "lesson/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/file.h"
#include "base/unicode.h"

#define LONGEST_PART 80 /* bytes */

static void add_safely(struct text *name, const char *part)
{
    for (size_t start = name->length; *part != '\0' && name->length < start + LONGEST_PART;) {
        uint32_t character = unicode_next(&part);
        bool is_odd =
            character < 0x80 && strchr(" !\"#$%&'()*+,./:;<=>?[\\]^`{|}~", (int)character) != NULL;
        unicode_add(name, is_odd || unicode_is_control(character) ? '_' : character);
    }
}

char *hand_in_path(const char *folder, const char *lesson, const char *user, int number)
{
    struct text path = {0};
    text_print(&path, "%s/", folder);
    add_safely(&path, lesson);
    text_add(&path, "-");
    add_safely(&path, user);
    if (number > 1) {
        text_print(&path, "-%d", number);
    }
    text_add(&path, HAND_IN_ENDING);
    return text_take(&path);
}

/* NULL if there is no home. */
static char *state_folder(void)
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

static char *progress_path(const char *folder, const char *file)
{
    struct text path = {0};
    char *stem = file_stem(file);
    text_print(&path, "%s/", folder);
    add_safely(&path, stem);
    if (name_is_file(file)) {
        text_print(&path, ".%08" PRIx32, tag_of_file(file, stem));
    }
    text_add(&path, ".progress");
    free(stem);
    return text_take(&path);
}

/* Number 0 is the progress itself, and the others were set aside. */
static char *numbered_path(const char *path, int number)
{
    return number > 0 ? string_print("%s.%d", path, number) : string_copy(path);
}

/* Returns whether there is such a file. */
static bool load_numbered(const char *path, int number, struct folio *folio, struct report *report)
{
    char *numbered = numbered_path(path, number);
    bool exists = file_exists(numbered);
    struct text bytes = {0};
    struct problem problem;
    if (exists && file_read(numbered, HAND_IN_BYTES, &bytes, &problem)) {
        folio_add(folio, numbered, &bytes, report);
    } else if (exists) {
        report_add(report, numbered, 0, "%s", problem.text);
    }
    text_free(&bytes);
    free(numbered);
    return exists;
}

void progress_load(const char *file, struct folio *folio, struct report *report)
{
    char *folder = state_folder();
    char *path = folder != NULL ? progress_path(folder, file) : NULL;
    int number = 0;
    while (path != NULL && (load_numbered(path, number, folio, report) || number == 0)) {
        number++;
    }
    free(path);
    free(folder);
}

/* Work on another version of the lesson may hold more than could be carried over. */
static bool set_aside(const char *path, struct problem *problem)
{
    int number = 1;
    char *aside = numbered_path(path, number);
    while (file_exists(aside)) {
        free(aside);
        aside = numbered_path(path, ++number);
    }
    bool good = rename(path, aside) == 0 ||
                FAIL(problem, "%s cannot be set aside: %s", path, strerror(errno));
    free(aside);
    return good;
}

static bool write_unless_behind(const struct study *study, const char *path,
                                struct problem *problem)
{
    int passed = 0;
    for (int i = 0; i < study->lesson->step_count; i++) {
        passed += study->marks[i].passed;
    }
    struct hand_in kept = {0};
    struct report report = {0};
    bool good = true;
    if (file_exists(path) && !hand_in_load(&kept, path, &report)) {
        good = FAIL(problem, "%s cannot be read, so it is left alone; move it away", path);
    } else if (!hand_in_fits(&kept, study->lesson)) {
        good = kept.act_count == 0 || set_aside(path, problem);
    } else if (hand_in_steps_passed(&kept) > passed) {
        good = FAIL(problem, "%s has got further in another window, so it is left alone", path);
    }
    if (good) {
        struct text text = {0};
        hand_in_write(study, &text);
        good = file_write(path, &text, problem);
        text_free(&text);
    }
    hand_in_free(&kept);
    report_free(&report);
    return good;
}

bool progress_keep(const struct study *study, struct problem *problem)
{
    char *folder = state_folder();
    if (folder == NULL) {
        return FAIL(problem, "there is no home folder; set HOME or XDG_STATE_HOME");
    }
    bool good = file_make_folder(folder, problem);
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0) {
        flock(lock, LOCK_EX);
    }
    char *path = progress_path(folder, study->lesson->file);
    good = good && write_unless_behind(study, path, problem);
    if (lock >= 0) {
        close(lock);
    }
    free(path);
    free(folder);
    return good;
}

static bool holds_another_lesson(const char *path, const struct study *study)
{
    struct hand_in kept = {0};
    struct report report = {0};
    bool differs = file_exists(path) && hand_in_load(&kept, path, &report) &&
                   !hand_in_fits(&kept, study->lesson);
    hand_in_free(&kept);
    report_free(&report);
    return differs;
}

static char *choose_path(const struct study *study, const char *folder)
{
    for (int number = 1;; number++) {
        char *path = hand_in_path(folder, study->lesson->name, study->user, number);
        if (!holds_another_lesson(path, study)) {
            return path;
        }
        free(path);
    }
}

static char *hand_in_at(const struct study *study, char *folder, struct problem *problem)
{
    if (folder == NULL) {
        return NULL;
    }
    char *path = choose_path(study, folder);
    if (!write_unless_behind(study, path, problem)) {
        free(path);
        path = NULL;
    }
    free(folder);
    return path;
}

char *progress_hand_in(const struct study *study, struct problem *problem)
{
    problem_set(problem, "there is no folder to write to; start shoal in one of your own");
    char *path = hand_in_at(study, getcwd(NULL, 0), problem);
    return path != NULL ? path : hand_in_at(study, state_folder(), &(struct problem){0});
}
