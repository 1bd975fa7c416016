#include "app/grade_table.h"

#include "base/memory.h"
#include "export/csv.h"

#define FIRST_COLUMNS "user,name,lesson,score,out_of,hints,status"

static const char *const field_names[] = {"answer", "sentence", "recorded"};
enum { FIELD_ANSWER, FIELD_SENTENCE, FIELD_RECORDED, FIELDS };

/* NULL if the hand-in has none. */
static const char *field_of(const struct hand_in *hand_in, int step, int field)
{
    static const char *const digits[] = {NULL, "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    if (step >= hand_in->mark_count) {
        return NULL;
    }
    const struct mark *mark = &hand_in->marks[step];
    return field == FIELD_ANSWER ? digits[mark->answer]
                                 : (field == FIELD_SENTENCE ? mark->sentence : mark->recorded);
}

static void cell(FILE *stream, const char *text)
{
    fputc(',', stream);
    csv_text(stream, text != NULL ? text : "");
}

static void start_row(FILE *stream, const struct hand_in *hand_in, const char *lesson)
{
    csv_text(stream, hand_in->user != NULL ? hand_in->user : "");
    cell(stream, hand_in->name);
    cell(stream, lesson);
}

void grade_table(FILE *stream, const struct grade *grades, int count)
{
    bool used[STEP_LIMIT * FIELDS] = {false};
    fputs(FIRST_COLUMNS, stream);
    for (int column = 0; column < COUNT_OF(used); column++) {
        for (int i = 0; i < count; i++) {
            used[column] |= field_of(&grades[i].hand_in, column / FIELDS, column % FIELDS) != NULL;
        }
        if (used[column]) {
            fprintf(stream, ",%s_%d", field_names[column % FIELDS], column / FIELDS + 1);
        }
    }
    fputc('\n', stream);
    for (const struct grade *grade = grades; grade < grades + count; grade++) {
        start_row(stream, &grade->hand_in, grade->hand_in.lesson);
        if (grade->readable) {
            fprintf(stream, ",%d,%d,%d", grade->hand_in.score, grade->hand_in.out_of,
                    grade_hints(grade));
        } else {
            fputs(",,,", stream);
        }
        cell(stream, grade->status);
        for (int column = 0; column < COUNT_OF(used); column++) {
            if (used[column]) {
                cell(stream, field_of(&grade->hand_in, column / FIELDS, column % FIELDS));
            }
        }
        fputc('\n', stream);
    }
}

/* The hand-ins, and among them the first of each student and of each lesson. */
struct roll {
    const struct grade *grades;
    int count;
    const struct grade **students;
    int student_count;
    const struct grade **lessons;
    int lesson_count;
};

static bool same_student(const struct grade *a, const struct grade *b)
{
    return a->readable && string_equal(a->hand_in.user, b->hand_in.user);
}

static bool same_lesson(const struct grade *a, const struct grade *b)
{
    return a->readable && string_equal(a->hand_in.lesson, b->hand_in.lesson);
}

static const struct grade **firsts(const struct roll *roll,
                                   bool (*same)(const struct grade *, const struct grade *),
                                   int *count)
{
    const struct grade **found = NEW(const struct grade *, roll->count);
    for (const struct grade *grade = roll->grades; grade < roll->grades + roll->count; grade++) {
        bool is_new = grade->readable;
        for (int i = 0; i < *count; i++) {
            is_new &= !same(grade, found[i]);
        }
        if (is_new) {
            found[(*count)++] = grade;
        }
    }
    return found;
}

static const struct grade *best_of(const struct roll *roll, const struct grade *student,
                                   const struct grade *lesson)
{
    const struct grade *best = NULL;
    for (const struct grade *grade = roll->grades; grade < roll->grades + roll->count; grade++) {
        if (same_student(grade, student) && same_lesson(grade, lesson) &&
            (best == NULL || grade->hand_in.score > best->hand_in.score)) {
            best = grade;
        }
    }
    return best;
}

static void print_student(FILE *stream, const struct roll *roll, const struct grade *student)
{
    int score = 0;
    int out_of = 0;
    int hints = 0;
    struct text lessons = {0};
    struct text remarks = {0};
    struct text scores = {0};
    for (int i = 0; i < roll->lesson_count; i++) {
        const struct grade *best = best_of(roll, student, roll->lessons[i]);
        text_add(&scores, ",");
        if (best == NULL) {
            continue;
        }
        score += best->hand_in.score;
        out_of += best->hand_in.out_of;
        hints += grade_hints(best);
        text_print(&scores, "%d", best->hand_in.score);
        text_join(&lessons, " ", best->hand_in.lesson);
        if (!string_equal(best->status, "ok")) {
            text_join(&remarks, "; ", best->status);
            text_print(&remarks, " (%s)", best->hand_in.lesson);
        }
    }
    start_row(stream, &student->hand_in, text_string(&lessons));
    fprintf(stream, ",%d,%d,%d", score, out_of, hints);
    cell(stream, remarks.length > 0 ? text_string(&remarks) : "ok");
    fprintf(stream, "%s\n", text_string(&scores));
    text_free(&lessons);
    text_free(&remarks);
    text_free(&scores);
}

void grade_table_by_student(FILE *stream, const struct grade *grades, int count)
{
    struct roll roll = {.grades = grades, .count = count};
    roll.students = firsts(&roll, same_student, &roll.student_count);
    roll.lessons = firsts(&roll, same_lesson, &roll.lesson_count);
    fputs(FIRST_COLUMNS, stream);
    for (int i = 0; i < roll.lesson_count; i++) {
        cell(stream, roll.lessons[i]->hand_in.lesson);
    }
    fputc('\n', stream);
    for (int i = 0; i < roll.student_count; i++) {
        print_student(stream, &roll, roll.students[i]);
    }
    free(roll.students);
    free(roll.lessons);
}
