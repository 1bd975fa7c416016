/* shoal grade: re-runs hand-ins. grade_table.c prints the marks. */
#include "app/commands.h"
#include "app/grade_table.h"
#include "app/gradebook.h"
#include "app/hand_ins.h"
#include "app/output.h"
#include "base/file.h"

/* Without it, Excel takes the file for Windows-1252. */
#define UTF8_BYTE_ORDER_MARK "\xEF\xBB\xBF"

static bool is_handed_in(const struct hand_ins *hand_ins, const struct lesson *lesson)
{
    bool found = false;
    for (int i = 0; !found && i < hand_ins->count; i++) {
        const struct grade *grade = &hand_ins->grades[i];
        found = grade->verdict != VERDICT_UNREADABLE &&
                hand_ins_lesson_for(hand_ins, &grade->work) == lesson;
    }
    return found;
}

/* A lesson that was asked for counts even if nobody has handed it in. */
static struct grade_columns lesson_columns(const struct hand_ins *hand_ins)
{
    struct grade_columns columns = {0};
    for (int i = 0; i < hand_ins->count; i++) {
        const struct grade *grade = &hand_ins->grades[i];
        if (grade->verdict != VERDICT_UNREADABLE) {
            bool counts = grade_counts(grade, hand_ins->grades, hand_ins->count);
            grade_columns_add(&columns, grade->lesson, counts ? grade->out_of : 0);
        }
    }
    for (int i = 0; i < hand_ins->lesson_count; i++) {
        const struct lesson *lesson = &hand_ins->lessons[i];
        if (!is_handed_in(hand_ins, lesson)) {
            grade_columns_add(&columns, lesson->name,
                              lesson_points(lesson) + lesson_write_points(lesson));
        }
    }
    return columns;
}

static void remind_of_marking(const struct hand_ins *hand_ins)
{
    int waiting = 0;
    int uncounted = 0;
    for (int i = 0; i < hand_ins->count; i++) {
        const struct grade *grade = &hand_ins->grades[i];
        if (grade_counts(grade, hand_ins->grades, hand_ins->count)) {
            waiting += grade->unmarked + grade->outdated;
            uncounted += grade->uncounted;
        }
    }
    if (waiting > 0) {
        complain(STATUS_DONE,
                 "%d written answer%s still to be marked; run shoal mark on the folder", waiting,
                 waiting == 1 ? " is" : "s are");
    }
    if (uncounted > 0) {
        complain(STATUS_DONE,
                 "your points for %d written answer%s do not count, since the step has no "
                 "write_points; give the lesson that you marked with as --lesson",
                 uncounted, uncounted == 1 ? "" : "s");
    }
}

static void print_table(FILE *stream, const struct hand_ins *hand_ins, struct roster *roster,
                        const struct options *options)
{
    struct grade_columns columns = lesson_columns(hand_ins);
    if (option_given(options, FLAG_EXCEL)) {
        fputs(UTF8_BYTE_ORDER_MARK, stream);
    }
    if (option_given(options, FLAG_ROSTER)) {
        gradebook_fill(roster, hand_ins->grades, hand_ins->count, &columns);
        sheet_write(&roster->sheet, stream);
    } else if (option_given(options, FLAG_BY_STUDENT)) {
        grade_table_by_student(stream, hand_ins->grades, hand_ins->count, &columns);
    } else {
        grade_table(stream, hand_ins->grades, hand_ins->count);
    }
    free(columns.items);
}

static enum status print_marks(const struct hand_ins *hand_ins, struct roster *roster,
                               const struct options *options)
{
    struct output output;
    enum status status = output_open(&output, option_text(options, FLAG_OUTPUT, NULL));
    if (status != STATUS_DONE) {
        return status;
    }
    print_table(output.stream, hand_ins, roster, options);
    status = output_close(&output, STATUS_DONE);
    remind_of_marking(hand_ins);
    return status == STATUS_DONE && !hand_ins->all_readable ? STATUS_BAD_INPUT : status;
}

static enum status load_roster(struct roster *roster, const struct options *options)
{
    const char *path = option_text(options, FLAG_ROSTER, NULL);
    struct problem problem;
    if (path == NULL) {
        return STATUS_DONE;
    }
    if (option_given(options, FLAG_BY_STUDENT)) {
        return complain(STATUS_BAD_INPUT,
                        "a roster has a row for each student already; leave out --by-student");
    }
    if (file_same(option_text(options, FLAG_OUTPUT, "-"), path)) {
        return complain(STATUS_BAD_INPUT, "-o: %s is the roster; choose another name", path);
    }
    return roster_load(roster, path, &problem) ? STATUS_DONE
                                               : complain(STATUS_BAD_INPUT, "%s", problem.text);
}

enum status command_grade(const struct options *options)
{
    struct roster roster = {0};
    struct hand_ins hand_ins = {0};
    enum status status = load_roster(&roster, options);
    status = status == STATUS_DONE ? hand_ins_gather(&hand_ins, options) : status;
    if (status == STATUS_DONE) {
        hand_ins_grade_all(&hand_ins);
        status = print_marks(&hand_ins, &roster, options);
    }
    hand_ins_free(&hand_ins);
    roster_free(&roster);
    return status;
}
