#include "app/grade_table.h"

#include "base/memory.h"
#include "base/number.h"
#include "export/csv.h"
#include "lesson/score_line.h"
#include "lesson/trials.h"

#define FIRST_COLUMNS "user,name,lesson,score,out_of,hints,status"
#define LAST_COLUMN ",verified\n"

static const char *const field_names[] = {"answer", "sentence", "recorded", "paired", "hypothesis",
                                          "trials", "best",     "points",   "comment"};
enum {
    FIELD_ANSWER,
    FIELD_SENTENCE,
    FIELD_RECORDED,
    FIELD_PAIRED,
    FIELD_HYPOTHESIS,
    FIELD_TRIALS,
    FIELD_BEST,
    FIELD_POINTS,
    FIELD_COMMENT,
    FIELDS
};

static char *number_if(bool exists, struct numeral numeral)
{
    return exists ? string_copy(numeral.text) : NULL;
}

/* NULL if the hand-in has none. Otherwise the caller frees it. */
static char *field_of(const struct grade *grade, int step, int field)
{
    if (step >= grade->marks.count) {
        return NULL;
    }
    const struct mark *mark = &grade->marks.items[step];
    const struct assessment *assessment = grade->assessed[step];
    switch (field) {
    case FIELD_ANSWER:
        return number_if(mark->answer > 0,
                         number_exact(mark->answer == ANSWER_NUMBER ? mark->number : mark->answer));
    case FIELD_SENTENCE:
        return string_copy_if_any(mark->sentence);
    case FIELD_RECORDED:
        return string_copy_if_any(mark->recorded);
    case FIELD_PAIRED:
        return string_copy_if_any(mark->paired);
    case FIELD_HYPOTHESIS:
        return string_copy_if_any(mark->hypothesis);
    case FIELD_TRIALS:
        return mark->trials != NULL ? string_print("%d", trials_count(mark->trials)) : NULL;
    case FIELD_BEST:
        return number_if(mark->best != NULL, number_tidy(score_line_mean(mark->best)));
    case FIELD_POINTS:
        return assessment != NULL && assessment->points != NO_POINTS
                   ? string_print("%d", assessment->points)
                   : NULL;
    default:
        return assessment != NULL && assessment->comments.count > 0
                   ? lines_join(&assessment->comments, " ")
                   : NULL;
    }
}

static void cell(FILE *stream, const char *text)
{
    fputc(',', stream);
    csv_text(stream, text != NULL ? text : "");
}

static void start_row(FILE *stream, const struct work *work, const char *lesson)
{
    csv_text(stream, work->user != NULL ? work->user : "");
    cell(stream, work->name);
    cell(stream, lesson);
}

static void end_row(FILE *stream, int verified)
{
    fputc(',', stream);
    if (verified != NOT_VERIFIED) {
        fprintf(stream, "%d", verified);
    }
    fputc('\n', stream);
}

void grade_table(FILE *stream, const struct grade *grades, int count)
{
    bool used[STEP_LIMIT * FIELDS] = {false};
    fputs(FIRST_COLUMNS, stream);
    for (int column = 0; column < COUNT_OF(used); column++) {
        for (int i = 0; i < count; i++) {
            char *field = field_of(&grades[i], column / FIELDS, column % FIELDS);
            used[column] |= field != NULL;
            free(field);
        }
        if (used[column]) {
            fprintf(stream, ",%s_%d", field_names[column % FIELDS], column / FIELDS + 1);
        }
    }
    fputs(LAST_COLUMN, stream);
    for (const struct grade *grade = grades; grade < grades + count; grade++) {
        bool is_readable = grade->verdict != VERDICT_UNREADABLE;
        char *status = grade_status(grade);
        start_row(stream, &grade->work, grade->work.lesson);
        if (is_readable) {
            fprintf(stream, ",%d,%d,%d", grade->score, grade->out_of, grade_hints(grade));
        } else {
            fputs(",,,", stream);
        }
        cell(stream, status);
        for (int column = 0; column < COUNT_OF(used); column++) {
            if (used[column]) {
                char *field = field_of(grade, column / FIELDS, column % FIELDS);
                cell(stream, field);
                free(field);
            }
        }
        end_row(stream, is_readable ? grade->verified : NOT_VERIFIED);
        free(status);
    }
}

void grade_columns_add(struct grade_columns *columns, const char *lesson, int out_of)
{
    for (int i = 0; i < columns->count; i++) {
        if (string_equal(columns->items[i].lesson, lesson)) {
            columns->items[i].out_of = larger_int(columns->items[i].out_of, out_of);
            return;
        }
    }
    struct grade_column column = {lesson, out_of};
    APPEND(columns->items, columns->count, column);
}

static bool is_by(const struct grade *grade, const char *user)
{
    return grade->verdict != VERDICT_UNREADABLE && is_same_user(grade->work.user, user);
}

/* One student's row, as it is added up. */
struct total {
    int score;
    int out_of;
    int hints;
    int verified;
    struct text lessons;
    struct text remarks;
    struct text scores;
};

static void add_lesson(struct total *total, const struct grade_column *column,
                       const struct grade *best)
{
    total->out_of += column->out_of;
    text_add(&total->scores, ",");
    if (best == NULL || best->verdict != VERDICT_OK || best->unmarked + best->outdated > 0) {
        char *status = best != NULL ? grade_status(best) : string_copy("missing");
        text_join(&total->remarks, "; ", status);
        text_print(&total->remarks, " (%s)", column->lesson);
        free(status);
    }
    if (best == NULL) {
        return;
    }
    total->score += best->score;
    total->hints += grade_hints(best);
    if (best->verified != NOT_VERIFIED) {
        total->verified = larger_int(total->verified, 0) + best->verified;
    }
    text_print(&total->scores, "%d", best->score);
    text_join(&total->lessons, " ", column->lesson);
}

static void print_total(FILE *stream, const struct work *work, struct total *total)
{
    start_row(stream, work, text_string(&total->lessons));
    fprintf(stream, ",%d,%d,%d", total->score, total->out_of, total->hints);
    cell(stream, total->remarks.length > 0 ? text_string(&total->remarks) : "ok");
    fputs(text_string(&total->scores), stream);
    end_row(stream, total->verified);
    text_free(&total->lessons);
    text_free(&total->remarks);
    text_free(&total->scores);
}

static bool is_first_of_student(const struct grade *grades, const struct grade *grade)
{
    bool is_first = grade->verdict != VERDICT_UNREADABLE;
    for (const struct grade *other = grades; is_first && other < grade; other++) {
        is_first = !is_by(other, grade->work.user);
    }
    return is_first;
}

void grade_table_by_student(FILE *stream, const struct grade *grades, int count,
                            const struct grade_columns *columns)
{
    fputs(FIRST_COLUMNS, stream);
    for (int i = 0; i < columns->count; i++) {
        cell(stream, columns->items[i].lesson);
    }
    fputs(LAST_COLUMN, stream);
    for (const struct grade *grade = grades; grade < grades + count; grade++) {
        if (!is_first_of_student(grades, grade)) {
            continue;
        }
        struct total total = {.verified = NOT_VERIFIED};
        for (int i = 0; i < columns->count; i++) {
            const struct grade_column *column = &columns->items[i];
            add_lesson(&total, column,
                       grades_best(grades, count, grade->work.user, column->lesson));
        }
        print_total(stream, &grade->work, &total);
    }
}
