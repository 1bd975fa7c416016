#include "work/roster.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "work/work.h"

#define ROSTER_BYTES ((size_t)1 << 20)
#define MOST_ROWS 5000
#define MOST_COLUMNS 1000

/* What Canvas, Google Classroom and people put where a name would be, as name_key spells it. */
static const char *const points_labels[] = {"points", "points possible", "points possibles", NULL};
static const char *const other_labels[] = {
    "date", "average class", "student test", "average", "mean", "total", NULL};

static int compare_words(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Its words in sorted order, so that "Lovelace, Ada" and "ada lovelace" come to the same. */
static char *name_key(const char *name)
{
    struct lines words = unicode_bare_words(name);
    if (words.count > 1) {
        qsort(words.items, (size_t)words.count, sizeof *words.items, compare_words);
    }
    char *key = lines_join(&words, " ");
    lines_free(&words);
    return key;
}

/* Takes ownership of the key. */
static void add_key(struct roster_student *student, enum match_strength strength, char *key)
{
    if (*key != '\0') {
        lines_add_once(&student->keys[strength], key);
    } else {
        free(key);
    }
}

/* The first cell of that kind in the row that is not empty, without the spaces round it. */
static char *cell_of_kind(const struct roster *roster, int row, enum column_kind kind)
{
    struct text found = {0};
    for (int i = 0; found.length == 0 && i < roster->sheet.table.rows[roster->header].count; i++) {
        char *cell =
            unicode_printable(roster->kinds[i] == kind ? sheet_cell(&roster->sheet, row, i) : "");
        text_add(&found, string_trim(cell));
        free(cell);
    }
    return text_take(&found);
}

static bool has_word(const char *name, const char *word)
{
    struct lines words = unicode_bare_words(name);
    bool has_it = lines_find(&words, word) >= 0;
    lines_free(&words);
    return has_it;
}

/* In German and French, Name and Nom head the last name when a first name stands beside them. */
static bool is_only_last_name(const char *full, const char *first)
{
    struct lines words = unicode_bare_words(first);
    bool lacks_first = words.count > 0 && !has_word(full, words.items[0]);
    lines_free(&words);
    return lacks_first;
}

static void add_names(struct roster_student *student, const struct roster *roster)
{
    char *full = cell_of_kind(roster, student->row, COLUMN_FULL_NAME);
    char *first = cell_of_kind(roster, student->row, COLUMN_FIRST_NAME);
    char *last = cell_of_kind(roster, student->row, COLUMN_LAST_NAME);
    bool is_really_last = *last == '\0' && is_only_last_name(full, first);
    char *joined = string_print("%s %s", first, is_really_last ? full : last);
    add_key(student, MATCH_NAME, name_key(joined));
    add_key(student, MATCH_NAME, name_key(is_really_last ? "" : full));
    student->label = string_copy(*full != '\0' && !is_really_last ? full : string_trim(joined));
    free(joined);
    free(last);
    free(first);
    free(full);
}

/* Some systems use an email address as the login. */
static void add_login(struct roster_student *student, const char *cell, enum column_kind kind)
{
    char *folded = unicode_without_accents(cell);
    const char *login = string_trim(folded);
    const char *at = strchr(login, '@');
    if (at != NULL) {
        add_key(student, MATCH_EMAIL, string_copy_part(login, (size_t)(at - login)));
        add_key(student, MATCH_EMAIL, string_copy(login));
    } else if (kind == COLUMN_ACCOUNT) {
        add_key(student, MATCH_ACCOUNT, string_copy(login));
    }
    if (*student->label == '\0' && (at != NULL || kind == COLUMN_ACCOUNT)) {
        string_replace(&student->label, login);
    }
    free(folded);
}

static void student_free(struct roster_student *student)
{
    for (int strength = 0; strength < MATCH_STRENGTHS; strength++) {
        lines_free(&student->keys[strength]);
    }
    free(student->label);
}

/* What stands in the name's place, or failing that in the email address's, as name_key spells it.
 */
static char *label_key(const struct roster *roster, const struct roster_student *student)
{
    char *email = cell_of_kind(roster, student->row, COLUMN_EMAIL);
    char *key = name_key(*student->label != '\0' ? student->label : email);
    free(email);
    return key;
}

static void read_row(struct roster *roster, int row)
{
    struct roster_student student = {.row = row};
    add_names(&student, roster);
    for (int i = 0; i < roster->sheet.table.rows[roster->header].count; i++) {
        if (roster->kinds[i] == COLUMN_ACCOUNT || roster->kinds[i] == COLUMN_EMAIL) {
            add_login(&student, sheet_cell(&roster->sheet, row, i), roster->kinds[i]);
        }
    }
    char *key = label_key(roster, &student);
    bool has_email = student.keys[MATCH_EMAIL].count > 0;
    if (!has_email && words_find(points_labels, key) >= 0) {
        roster->points_row = row;
    }
    bool is_label = roster->points_row == row || (!has_email && words_find(other_labels, key) >= 0);
    free(key);
    if (*student.label != '\0' && !is_label) {
        APPEND(roster->students, roster->count, student);
    } else {
        student_free(&student);
    }
}

/* How many rows below the header have more cells than it has. */
static int overlong_rows(const struct sheet *sheet, int header)
{
    int count = 0;
    for (int row = header; row < sheet->table.count; row++) {
        count += sheet->table.rows[row].count > sheet->table.rows[header].count;
    }
    return count;
}

/* The true separator brings out the most headings. Under a single heading, it splits no name. */
static char choose_separator(const struct text *text)
{
    char chosen = ',';
    int most_known = 0;
    int fewest_overlong = 0;
    for (const char *separator = ",;\t"; *separator != '\0'; separator++) {
        struct sheet sheet;
        sheet_read(&sheet, text, *separator);
        struct roster_header header = roster_find_header(&sheet);
        int overlong = overlong_rows(&sheet, header.row);
        if (header.known > most_known ||
            (header.known == most_known && overlong < fewest_overlong)) {
            chosen = *separator;
            most_known = header.known;
            fewest_overlong = overlong;
        }
        sheet_free(&sheet);
    }
    return chosen;
}

static bool read_sheet(struct sheet *sheet, const struct text *text, struct problem *problem)
{
    if (strlen(text_string(text)) < text->length) {
        return FAIL(problem, "it is not text; in the spreadsheet, save it as CSV");
    }
    if (!sheet_read(sheet, text, choose_separator(text))) {
        return FAIL(problem, "a quote in row %d is never closed; close it, or take it out",
                    sheet->table.count + 1);
    }
    bool fits = sheet->table.count <= MOST_ROWS;
    for (int row = 0; row < sheet->table.count; row++) {
        fits &= sheet->table.rows[row].count <= MOST_COLUMNS;
    }
    return fits || FAIL(problem, "it is too large; keep to %d rows and %d columns", MOST_ROWS,
                        MOST_COLUMNS);
}

bool roster_read(struct roster *roster, const struct text *bytes, struct problem *problem)
{
    *roster = (struct roster){0};
    struct text text = {0};
    unicode_add_decoded(&text, text_string(bytes), bytes->length);
    bool good = read_sheet(&roster->sheet, &text, problem);
    text_free(&text);
    if (!good) {
        return false;
    }
    struct roster_header header = roster_find_header(&roster->sheet);
    if (header.known == 0) {
        return FAIL(
            problem,
            "no column is headed Name, Email or Username; put such a heading above the students");
    }
    roster->header = header.row;
    roster->kinds = roster_column_kinds(&roster->sheet, header.row);
    for (int row = header.row + 1; row < roster->sheet.table.count; row++) {
        read_row(roster, row);
    }
    return roster->count > 0 ||
           FAIL(problem, "there are no students below the header in row %d; give each a row",
                header.row + 1);
}

bool roster_load(struct roster *roster, const char *path, struct problem *problem)
{
    *roster = (struct roster){0};
    struct text bytes = {0};
    bool good =
        file_read(path, ROSTER_BYTES, &bytes, problem) && roster_read(roster, &bytes, problem);
    if (!good) {
        problem_prefix(problem, path);
    }
    text_free(&bytes);
    return good;
}

void roster_free(struct roster *roster)
{
    for (int i = 0; i < roster->count; i++) {
        student_free(&roster->students[i]);
    }
    free(roster->students);
    free(roster->kinds);
    sheet_free(&roster->sheet);
}

static bool has_key(const struct roster_student *student, enum match_strength strength,
                    const char *key)
{
    return lines_find(&student->keys[strength], key) >= 0;
}

/* How a user can be known, spelled as the roster's keys are. */
struct identity {
    bool is_kiosk;
    char *login; /* in a kiosk, what they typed */
    char *login_as_name;
    char *name;
};

/* What is typed in a kiosk may be an account or an email address, but is no surer than a name. */
static bool fits(const struct roster_student *student, const struct identity *who,
                 enum match_strength strength)
{
    if (strength != MATCH_NAME) {
        return !who->is_kiosk && has_key(student, strength, who->login);
    }
    return has_key(student, MATCH_NAME, who->name) ||
           has_key(student, MATCH_NAME, who->login_as_name) ||
           has_key(student, MATCH_ACCOUNT, who->login) || has_key(student, MATCH_EMAIL, who->login);
}

static void add_fit(struct roster_match *match, int student)
{
    match->second = match->count == 1 ? student : match->second;
    match->first = match->count == 0 ? student : match->first;
    match->count++;
}

/* "Sam" in a kiosk may be the login of one student, but also the first name of another. */
static void add_namesakes(struct roster_match *match, const struct roster *roster,
                          const struct identity *who)
{
    for (int i = 0; i < roster->count; i++) {
        if (i != match->first && has_word(roster->students[i].label, who->login_as_name)) {
            add_fit(match, i);
        }
    }
}

struct roster_match roster_find(const struct roster *roster, const char *user, const char *name)
{
    char *login = user_login(user);
    struct identity who = {is_kiosk_user(user), unicode_without_accents(login), name_key(login),
                           name_key(name)};
    struct roster_match match = {0};
    for (int strength = MATCH_ACCOUNT; match.count == 0 && strength >= MATCH_NAME; strength--) {
        match.strength = (enum match_strength)strength;
        for (int i = 0; i < roster->count; i++) {
            if (fits(&roster->students[i], &who, match.strength)) {
                add_fit(&match, i);
            }
        }
    }
    if (who.is_kiosk && match.count == 1) {
        add_namesakes(&match, roster, &who);
    }
    free(who.name);
    free(who.login_as_name);
    free(who.login);
    free(login);
    return match;
}
