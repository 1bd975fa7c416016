#include "app/hand_ins.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/pool.h"
#include "work/hand_in.h"
#include "work/marks_file.h"

#define DEEPEST_FOLDER 4

static bool add_lesson(struct hand_ins *hand_ins, const char *name, struct report *report)
{
    struct lesson lesson;
    bool good = lesson_load(&lesson, &(struct file_source){0}, name, report);
    APPEND(hand_ins->lessons, hand_ins->lesson_count, lesson);
    return good;
}

static bool was_made_with(const struct work *work, const struct lesson *lesson)
{
    return lesson != NULL && outline_fits(&work->attempts[0].outline, &lesson->outline);
}

/* A teacher's copy and the built-in lesson may share a name, and a student may have renamed the
 * file. So the fingerprint counts for more than the name. */
const struct lesson *hand_ins_lesson_for(const struct hand_ins *hand_ins, const struct work *work)
{
    const struct lesson *found = NULL;
    int best = 0;
    for (int i = 0; i < hand_ins->lesson_count; i++) {
        const struct lesson *lesson = &hand_ins->lessons[i];
        int fit =
            (was_made_with(work, lesson) ? 2 : 0) + (lesson_has_name(lesson, work->lesson) ? 1 : 0);
        if (fit > best) {
            found = lesson;
            best = fit;
        }
    }
    return found;
}

/* NULL if the folder has no marks. */
static const struct assessments *marks_in(struct hand_ins *hand_ins, const char *folder)
{
    for (const struct marked_folder *marked = hand_ins->marked; marked != NULL;
         marked = marked->next) {
        if (string_equal(marked->folder, folder)) {
            return &marked->assessments;
        }
    }
    char *path = marks_file_path(folder);
    bool exists = file_exists(path);
    free(path);
    if (!exists) {
        return NULL;
    }
    struct marked_folder marked = {string_copy(folder), .next = hand_ins->marked};
    struct problem problem;
    if (!marks_file_load(&marked.assessments, folder, &problem)) {
        complain(STATUS_BAD_INPUT, "%s", problem.text);
        hand_ins->all_readable = false;
    }
    hand_ins->marked = COPY_OF(&marked, 1);
    return &hand_ins->marked->assessments;
}

/* The present version comes first, or the replaced one would stand in for it by its name. */
static void add_builtin_lessons_for(struct hand_ins *hand_ins, const struct work *work,
                                    struct report *report)
{
    if (hand_ins_lesson_for(hand_ins, work) == NULL &&
        builtin_find(builtin_lessons, work->lesson) != NULL) {
        add_lesson(hand_ins, work->lesson, report);
    }
    if (was_made_with(work, hand_ins_lesson_for(hand_ins, work)) ||
        builtin_find(builtin_replaced_lessons, work->lesson) == NULL) {
        return;
    }
    struct lesson replaced;
    if (lesson_load_replaced(&replaced, work->lesson, report) && was_made_with(work, &replaced)) {
        APPEND(hand_ins->lessons, hand_ins->lesson_count, replaced);
    } else {
        lesson_free(&replaced);
    }
}

static void add_file(struct hand_ins *hand_ins, const char *path,
                     const struct assessments *assessments)
{
    struct grade grade = {.path = string_copy(path), .assessments = assessments};
    struct report report = {0};
    if (!hand_in_load(&grade.work, path, &report)) {
        struct problem problem;
        report_first(&report, &problem);
        grade.verdict = VERDICT_UNREADABLE;
        text_add(&grade.reasons, problem.text);
        work_free(&grade.work);
        complain_of(&report);
        hand_ins->all_readable = false;
    } else {
        add_builtin_lessons_for(hand_ins, &grade.work, &report);
    }
    report_free(&report);
    APPEND(hand_ins->grades, hand_ins->count, grade);
}

static bool is_marks_file(const char *path)
{
    return string_equal(path, MARKS_FILE) || string_ends_with(path, "/" MARKS_FILE);
}

/* Only the outermost file of marks counts, since a student can put one into what they upload. */
static void add_folder(struct hand_ins *hand_ins, const char *folder, int depth,
                       const struct assessments *outer)
{
    const struct assessments *assessments = outer != NULL ? outer : marks_in(hand_ins, folder);
    struct dirent **entries = NULL;
    int count = depth < DEEPEST_FOLDER ? scandir(folder, &entries, NULL, alphasort) : 0;
    if (count < 0) {
        add_file(hand_ins, folder, NULL);
    }
    for (int i = 0; i < count; i++) {
        char *path = string_print("%s%s%s", folder, string_ends_with(folder, "/") ? "" : "/",
                                  entries[i]->d_name);
        struct stat facts = {0};
        if (entries[i]->d_name[0] != '.') {
            stat(path, &facts);
        }
        if (S_ISDIR(facts.st_mode)) {
            add_folder(hand_ins, path, depth + 1, assessments);
        } else if (is_marks_file(path) && outer != NULL) {
            complain(STATUS_DONE, "%s does not count, since a folder above it has marks", path);
        } else if (S_ISREG(facts.st_mode) && strstr(path, HAND_IN_ENDING) != NULL &&
                   !is_marks_file(path)) {
            add_file(hand_ins, path, assessments);
        }
        free(path);
        free(entries[i]);
    }
    free(entries);
}

/* What is named is always tried, whatever its ending. */
static void add_operand(struct hand_ins *hand_ins, const char *path)
{
    if (file_is_folder(path)) {
        add_folder(hand_ins, path, 0, NULL);
    } else if (!is_marks_file(path)) {
        char *folder = file_beside(path, ".");
        add_file(hand_ins, path, marks_in(hand_ins, folder));
        free(folder);
    }
}

static void mark_share(void *context, int part, int parts)
{
    const struct hand_ins *hand_ins = context;
    for (int i = part; i < hand_ins->count; i += parts) {
        if (hand_ins->grades[i].verdict != VERDICT_UNREADABLE) {
            grade_mark(&hand_ins->grades[i],
                       hand_ins_lesson_for(hand_ins, &hand_ins->grades[i].work));
        }
    }
}

enum status hand_ins_gather(struct hand_ins *hand_ins, const struct options *options)
{
    struct report report = {0};
    *hand_ins = (struct hand_ins){.all_readable = true};
    for (int i = 0; i < options->flags[FLAG_LESSON].count; i++) {
        add_lesson(hand_ins, options->flags[FLAG_LESSON].items[i], &report);
    }
    if (report.count > 0) {
        return complain_of(&report);
    }
    for (int i = 0; i < options->operands.count; i++) {
        add_operand(hand_ins, options->operands.items[i]);
    }
    if (hand_ins->count == 0) {
        return complain(STATUS_BAD_INPUT, "there are no hand-ins there; their names end with %s",
                        HAND_IN_ENDING);
    }
    const char *output = option_text(options, FLAG_OUTPUT, "-");
    for (int i = 0; i < hand_ins->count; i++) {
        if (hand_ins->grades[i].verdict != VERDICT_UNREADABLE &&
            file_same(output, hand_ins->grades[i].path)) {
            return complain(STATUS_BAD_INPUT, "-o: %s is a hand-in; choose another name", output);
        }
    }
    if (is_marks_file(output)) {
        return complain(STATUS_BAD_INPUT,
                        "-o: shoal mark keeps its marks in %s; choose another name", output);
    }
    return STATUS_DONE;
}

void hand_ins_grade_all(struct hand_ins *hand_ins)
{
    struct pool *pool = pool_make(smaller_int(pool_processors(), POOL_LIMIT));
    pool_run(pool, mark_share, hand_ins);
    pool_free(pool);
    grades_find_copies(hand_ins->grades, hand_ins->count);
}

void hand_ins_free(struct hand_ins *hand_ins)
{
    for (int i = 0; i < hand_ins->count; i++) {
        grade_free(&hand_ins->grades[i]);
    }
    for (int i = 0; i < hand_ins->lesson_count; i++) {
        lesson_free(&hand_ins->lessons[i]);
    }
    while (hand_ins->marked != NULL) {
        struct marked_folder *marked = hand_ins->marked;
        hand_ins->marked = marked->next;
        assessments_free(&marked->assessments);
        free(marked->folder);
        free(marked);
    }
    free(hand_ins->grades);
    free(hand_ins->lessons);
}
