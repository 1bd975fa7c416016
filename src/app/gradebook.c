#include "app/gradebook.h"

#include <stdlib.h>
#include <string.h>

#include "app/options.h"
#include "base/memory.h"
#include "export/csv.h"

struct gradebook {
    struct roster *roster;
    const struct grade *grades;
    int count;
    struct roster_match *matches; /* one for each grade */
    bool *has_work;               /* one for each student */
};

static bool is_blank(const struct lines *row)
{
    return row->count == 0;
}

/* Makes the header and the rows below it equally long, and at least this long. Returns how long. */
static int even_out(struct roster *roster, int width)
{
    struct table *table = &roster->sheet.table;
    for (int row = roster->header; row < table->count; row++) {
        width = larger_int(width, table->rows[row].count);
    }
    for (int row = roster->header; row < table->count; row++) {
        while (!is_blank(&table->rows[row]) && table->rows[row].count < width) {
            lines_add(&table->rows[row], string_copy(""));
        }
    }
    return width;
}

/* Takes ownership of the text. */
static void set_cell(struct roster *roster, int row, int column, char *text)
{
    char **cell = &roster->sheet.table.rows[row].items[column];
    free(*cell);
    *cell = text;
}

/* Students can often choose their own names in the system that the list came from. A lone - is
 * what stands for a name that someone does not have. */
static void keep_names_as_text(struct roster *roster)
{
    for (int i = 0; i < roster->count; i++) {
        int row = roster->students[i].row;
        for (int column = 0; column < roster->sheet.table.rows[roster->header].count; column++) {
            const char *cell = sheet_cell(&roster->sheet, row, column);
            if (roster->kinds[column] >= COLUMN_FULL_NAME && strlen(cell) > 1 &&
                csv_starts_formula(cell)) {
                set_cell(roster, row, column, string_print("'%s", cell));
            }
        }
    }
}

/* A list that was filled before has the lesson's column already. */
static int column_for(struct gradebook *book, const char *lesson, int own_columns)
{
    struct roster *roster = book->roster;
    char *heading = string_print("%s%s", csv_starts_formula(lesson) ? "'" : "", lesson);
    int column = lines_find(&roster->sheet.table.rows[roster->header], heading);
    if (column >= 0 && column < own_columns && roster->kinds[column] == COLUMN_OTHER) {
        complain(STATUS_DONE, "the roster has a column %s already, so the scores went into that",
                 lesson);
    } else {
        column = even_out(roster, 0);
        even_out(roster, column + 1);
    }
    set_cell(roster, roster->header, column, heading);
    return column;
}

/* Whether it is the hand-in that counts for its user in that lesson. */
static bool counts(const struct gradebook *book, int place, const char *lesson)
{
    const struct grade *grade = &book->grades[place];
    return grade_counts(grade, book->grades, book->count) && string_equal(grade->lesson, lesson);
}

/* Another user's hand-in of the lesson that fits the same student at least as well, or NULL.
 * Merely having joined under a second name does not make one. */
static const struct grade *rival_of(const struct gradebook *book, int place)
{
    struct roster_match own = book->matches[place];
    for (int i = 0; i < book->count; i++) {
        struct roster_match other = book->matches[i];
        bool has_claim = work_is_begun(&book->grades[i].work) || other.strength > own.strength;
        if (i != place && other.count == 1 && other.first == own.first && has_claim &&
            other.strength >= own.strength && counts(book, i, book->grades[place].lesson)) {
            return &book->grades[i];
        }
    }
    return NULL;
}

/* NULL if the hand-in is surely that of one student. Otherwise the caller frees it. */
static char *doubt_about(const struct gradebook *book, int place)
{
    const struct roster_student *students = book->roster->students;
    struct roster_match match = book->matches[place];
    if (match.count == 0) {
        return string_copy(
            "unmatched: nobody on the roster has this account, email address or name");
    }
    if (match.count > 1) {
        return string_print("ambiguous: it fits %s in row %d and %s in row %d%s",
                            students[match.first].label, students[match.first].row + 1,
                            students[match.second].label, students[match.second].row + 1,
                            match.count > 2 ? ", and more" : "");
    }
    const struct grade *rival = rival_of(book, place);
    if (rival == NULL) {
        return NULL;
    }
    char *who = user_in_words(rival->work.user, rival->work.name);
    char *doubt =
        string_print("ambiguous: it fits %s, but so does %s", students[match.first].label, who);
    free(who);
    return doubt;
}

static void enter_score(struct gradebook *book, int place, int column)
{
    const struct grade *grade = &book->grades[place];
    char *who = user_in_words(grade->work.user, grade->work.name);
    char *doubt = doubt_about(book, place);
    char *status = grade_status(grade);
    if (doubt != NULL) {
        complain(STATUS_DONE, "%s, %s: %s; the score of %d is left out", who, grade->lesson, doubt,
                 grade->score);
    } else {
        int student = book->matches[place].first;
        book->has_work[student] = true;
        set_cell(book->roster, book->roster->students[student].row, column,
                 string_print("%d", grade->score));
    }
    if (grade->verdict > VERDICT_UNFINISHED) {
        complain(STATUS_DONE, "%s, %s: %s", who, grade->lesson, status);
    }
    free(status);
    free(doubt);
    free(who);
}

static void list_students_without_score(const struct gradebook *book)
{
    struct text names = {0};
    for (int i = 0; i < book->roster->count; i++) {
        if (!book->has_work[i]) {
            text_join(&names, "; ", book->roster->students[i].label);
        }
    }
    if (names.length > 0) {
        complain(STATUS_DONE, "no hand-in was matched to: %s", text_string(&names));
    }
    text_free(&names);
}

void gradebook_fill(struct roster *roster, const struct grade *grades, int count,
                    const struct grade_columns *columns)
{
    struct gradebook book = {roster, grades, count, NEW(struct roster_match, count),
                             NEW(bool, roster->count)};
    for (int i = 0; i < count; i++) {
        if (grades[i].verdict != VERDICT_UNREADABLE) {
            book.matches[i] = roster_find(roster, grades[i].work.user, grades[i].work.name);
        }
    }
    int own_columns = roster->sheet.table.rows[roster->header].count;
    keep_names_as_text(roster);
    even_out(roster, 0);
    for (int lesson = 0; lesson < columns->count; lesson++) {
        const struct grade_column *heading = &columns->items[lesson];
        int column = column_for(&book, heading->lesson, own_columns);
        if (roster->points_row > 0) {
            set_cell(roster, roster->points_row, column, string_print("%d", heading->out_of));
        }
        for (int i = 0; i < count; i++) {
            if (counts(&book, i, heading->lesson)) {
                enter_score(&book, i, column);
            }
        }
    }
    list_students_without_score(&book);
    free(book.has_work);
    free(book.matches);
}
