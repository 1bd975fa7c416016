#include "app/marking.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/pool.h"
#include "work/hand_in.h"

#define DEEPEST_FOLDER 4

static bool add_lesson(struct marking *marking, const char *name, struct report *report)
{
    struct lesson lesson;
    bool good = lesson_load(&lesson, &(struct file_source){0}, name, report);
    APPEND(marking->lessons, marking->lesson_count, lesson);
    return good;
}

/* A teacher's copy and the built-in lesson may share a name, and a student may have renamed the
 * file. So the fingerprint counts for more than the name. */
const struct lesson *marking_lesson_for(const struct marking *marking, const struct work *work)
{
    const struct lesson *found = NULL;
    int best = 0;
    for (int i = 0; i < marking->lesson_count; i++) {
        const struct lesson *lesson = &marking->lessons[i];
        int fit = (outline_fits(&work->attempts[0].outline, &lesson->outline) ? 2 : 0) +
                  (lesson_has_name(lesson, work->lesson) ? 1 : 0);
        if (fit > best) {
            found = lesson;
            best = fit;
        }
    }
    return found;
}

static void add_file(struct marking *marking, const char *path)
{
    struct grade grade = {.path = string_copy(path)};
    struct report report = {0};
    if (!hand_in_load(&grade.work, path, &report)) {
        struct problem problem;
        report_first(&report, &problem);
        grade.verdict = VERDICT_UNREADABLE;
        text_add(&grade.reasons, problem.text);
        work_free(&grade.work);
        complain_of(&report);
        marking->all_readable = false;
    } else if (marking_lesson_for(marking, &grade.work) == NULL &&
               builtin_find(builtin_lessons, grade.work.lesson) != NULL) {
        add_lesson(marking, grade.work.lesson, &report);
    }
    report_free(&report);
    APPEND(marking->grades, marking->count, grade);
}

/* What is named is always tried. Inside a folder, only hand-ins are. */
static void add_path(struct marking *marking, const char *path, int depth)
{
    struct stat facts = {0};
    stat(path, &facts);
    if (!S_ISDIR(facts.st_mode)) {
        if (depth == 0 || (S_ISREG(facts.st_mode) && strstr(path, HAND_IN_ENDING) != NULL)) {
            add_file(marking, path);
        }
        return;
    }
    struct dirent **entries = NULL;
    int count = depth < DEEPEST_FOLDER ? scandir(path, &entries, NULL, alphasort) : 0;
    if (count < 0) {
        add_file(marking, path);
    }
    for (int i = 0; i < count; i++) {
        char *inside = string_print("%s%s%s", path, string_ends_with(path, "/") ? "" : "/",
                                    entries[i]->d_name);
        if (entries[i]->d_name[0] != '.') {
            add_path(marking, inside, depth + 1);
        }
        free(inside);
        free(entries[i]);
    }
    free(entries);
}

static void mark_share(void *context, int part, int parts)
{
    const struct marking *marking = context;
    for (int i = part; i < marking->count; i += parts) {
        if (marking->grades[i].verdict != VERDICT_UNREADABLE) {
            grade_mark(&marking->grades[i], marking_lesson_for(marking, &marking->grades[i].work));
        }
    }
}

enum status marking_gather(struct marking *marking, const struct options *options)
{
    struct report report = {0};
    *marking = (struct marking){.all_readable = true};
    for (int i = 0; i < options->flags[FLAG_LESSON].count; i++) {
        add_lesson(marking, options->flags[FLAG_LESSON].items[i], &report);
    }
    if (report.count > 0) {
        return complain_of(&report);
    }
    for (int i = 0; i < options->operands.count; i++) {
        add_path(marking, options->operands.items[i], 0);
    }
    if (marking->count == 0) {
        return complain(STATUS_BAD_INPUT, "there are no hand-ins there; their names end with %s",
                        HAND_IN_ENDING);
    }
    const char *output = option_text(options, FLAG_OUTPUT, "-");
    for (int i = 0; i < marking->count; i++) {
        if (marking->grades[i].verdict != VERDICT_UNREADABLE &&
            file_same(output, marking->grades[i].path)) {
            return complain(STATUS_BAD_INPUT, "-o: %s is a hand-in; choose another name", output);
        }
    }
    return STATUS_DONE;
}

void marking_grade_all(struct marking *marking)
{
    struct pool *pool = pool_make(smaller_int(pool_processors(), POOL_LIMIT));
    pool_run(pool, mark_share, marking);
    pool_free(pool);
    grades_find_copies(marking->grades, marking->count);
}

void marking_free(struct marking *marking)
{
    for (int i = 0; i < marking->count; i++) {
        grade_free(&marking->grades[i]);
    }
    for (int i = 0; i < marking->lesson_count; i++) {
        lesson_free(&marking->lessons[i]);
    }
    free(marking->grades);
    free(marking->lessons);
}
