/* shoal grade: re-runs hand-ins. grade_table.c prints the marks. */
#include "app/commands.h"
#include "app/grade_table.h"
#include "app/marking.h"
#include "app/output.h"

static bool is_handed_in(const struct marking *marking, const struct lesson *lesson)
{
    bool found = false;
    for (int i = 0; !found && i < marking->count; i++) {
        const struct grade *grade = &marking->grades[i];
        found = grade->verdict != VERDICT_UNREADABLE &&
                marking_lesson_for(marking, &grade->work) == lesson;
    }
    return found;
}

/* A lesson that was asked for counts even if nobody has handed it in. */
static void print_by_student(const struct marking *marking, FILE *stream)
{
    struct grade_columns columns = {0};
    for (int i = 0; i < marking->count; i++) {
        const struct grade *grade = &marking->grades[i];
        if (grade->verdict != VERDICT_UNREADABLE) {
            grade_columns_add(&columns, grade->lesson, grade->out_of);
        }
    }
    for (int i = 0; i < marking->lesson_count; i++) {
        const struct lesson *lesson = &marking->lessons[i];
        if (!is_handed_in(marking, lesson)) {
            grade_columns_add(&columns, lesson->name, lesson_points(lesson));
        }
    }
    grade_table_by_student(stream, marking->grades, marking->count, &columns);
    free(columns.items);
}

static enum status print_marks(const struct marking *marking, const struct options *options)
{
    struct output output;
    enum status status = output_open(&output, option_text(options, FLAG_OUTPUT, NULL));
    if (status != STATUS_DONE) {
        return status;
    }
    if (option_given(options, FLAG_BY_STUDENT)) {
        print_by_student(marking, output.stream);
    } else {
        grade_table(output.stream, marking->grades, marking->count);
    }
    status = output_close(&output, STATUS_DONE);
    return status == STATUS_DONE && !marking->all_readable ? STATUS_BAD_INPUT : status;
}

enum status command_grade(const struct options *options)
{
    struct marking marking;
    enum status status = marking_gather(&marking, options);
    if (status == STATUS_DONE) {
        marking_grade_all(&marking);
        status = print_marks(&marking, options);
    }
    marking_free(&marking);
    return status;
}
