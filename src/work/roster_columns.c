#include "work/roster_columns.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "base/vector.h"

/* A title above the header can take this many rows. */
#define DEEPEST_HEADER 30

/* In English, French, German, Spanish, Italian, Portuguese and Dutch, as heading_key spells them.
 * In any other language a column of email addresses is known by its cells. */
static const char *const headings[] = {
    [COLUMN_ACCOUNT] =
        " account login loginid loginname user username userid sisloginid sisuserid id idnumber "
        "studentid studentnumber identifiant nomdutilisateur anmeldename benutzername usuario "
        "nombredeusuario nomeutente gebruikersnaam ",
    [COLUMN_EMAIL] =
        " email emailaddress mail studentemail courriel adressedecourriel adresseemail "
        "emailadresse "
        "correo correoelectronico direcciondecorreo indirizzoemail enderecodeemail emailadres ",
    [COLUMN_FULL_NAME] =
        " name names fullname student students studentname pupil pupilname learner nom nomcomplet "
        "eleve etudiant schuler alumno estudiante nombrecompleto aluno naam leerling ",
    [COLUMN_FIRST_NAME] = " firstname firstnames first givenname givennames forename prenom "
                          "vorname nombre nome voornaam ",
    [COLUMN_LAST_NAME] = " lastname last surname familyname familynames primerapellido "
                         "nomdefamille nachname apellido apellidos cognome "
                         "sobrenome achternaam ",
};

/* Its letters and digits alone, between two spaces. "Student First Name" is "First Name". */
static char *heading_key(const char *heading)
{
    struct lines words = unicode_bare_words(heading);
    if (words.count > 2 && string_equal(words.items[0], "student")) {
        lines_remove(&words, "student");
    }
    char *joined = lines_join(&words, "");
    char *key = string_print(" %s ", joined);
    free(joined);
    lines_free(&words);
    return key;
}

static enum column_kind kind_of_heading(const char *heading)
{
    char *key = heading_key(heading);
    int kind = COUNT_OF(headings) - 1;
    while (kind > COLUMN_OTHER && strstr(headings[kind], key) == NULL) {
        kind--;
    }
    free(key);
    return (enum column_kind)kind;
}

static bool looks_like_email(const char *cell)
{
    const char *at = strchr(cell, '@');
    return at != NULL && at > cell && strchr(at, '.') != NULL && strpbrk(cell, ",;\t") == NULL;
}

/* The first column with an email address in that row, or -1. */
static int email_column(const struct sheet *sheet, int row)
{
    for (int column = 0; row < sheet->table.count && column < sheet->table.rows[row].count;
         column++) {
        if (looks_like_email(sheet_cell(sheet, row, column))) {
            return column;
        }
    }
    return -1;
}

static int known_headings(const struct sheet *sheet, int row)
{
    int known = 0;
    for (int column = 0; column < sheet->table.rows[row].count; column++) {
        known += kind_of_heading(sheet_cell(sheet, row, column)) != COLUMN_OTHER;
    }
    return known;
}

/* For a header in an unknown language: its column that has an email address below it, or -1. In a
 * known language such a column is something else, like the parents' addresses. */
static int column_above_email(const struct sheet *sheet, int header)
{
    int column = email_column(sheet, header + 1);
    bool is_header = column >= 0 && *sheet_cell(sheet, header, column) != '\0' &&
                     email_column(sheet, header) < 0;
    return is_header && known_headings(sheet, header) == 0 ? column : -1;
}

enum column_kind *roster_column_kinds(const struct sheet *sheet, int header)
{
    int count = sheet->table.rows[header].count;
    int email = column_above_email(sheet, header);
    enum column_kind *kinds = NEW(enum column_kind, count);
    for (int column = 0; column < count; column++) {
        kinds[column] =
            column == email ? COLUMN_EMAIL : kind_of_heading(sheet_cell(sheet, header, column));
    }
    return kinds;
}

/* As in a column of roles, where every cell is "Student". */
static bool repeats_a_heading(const struct sheet *sheet, int row)
{
    bool repeats = false;
    for (int column = 0; column < sheet->table.rows[row].count; column++) {
        const char *cell = sheet_cell(sheet, row, column);
        bool is_heading = kind_of_heading(cell) != COLUMN_OTHER;
        for (int other = 0; is_heading && other < sheet->table.count; other++) {
            repeats |= other != row && string_equal(sheet_cell(sheet, other, column), cell);
        }
    }
    return repeats;
}

/* A title may hold a word like "Name" too. So the row with the most known headings wins, and of
 * two with as many, the lower. */
struct roster_header roster_find_header(const struct sheet *sheet)
{
    int rows = smaller_int(sheet->table.count, DEEPEST_HEADER + 1);
    struct roster_header best = {0};
    for (int row = 0; row < rows; row++) {
        int known = known_headings(sheet, row);
        if (known > best.known ||
            (known > 0 && known == best.known && !repeats_a_heading(sheet, row))) {
            best = (struct roster_header){row, known};
        }
    }
    for (int row = 0; best.known == 0 && row < rows; row++) {
        best = column_above_email(sheet, row) >= 0 ? (struct roster_header){row, 1} : best;
    }
    return best;
}
