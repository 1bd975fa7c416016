#include "work/roster_columns.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"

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
    [COLUMN_FIRST_NAME] =
        " firstname first givenname forename prenom vorname nombre nome voornaam ",
    [COLUMN_LAST_NAME] =
        " lastname last surname familyname nomdefamille nachname apellido apellidos cognome "
        "sobrenome achternaam ",
};

/* Its letters and digits alone, between two spaces. */
static char *heading_key(const char *heading)
{
    struct lines words = unicode_bare_words(heading);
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

enum column_kind *roster_column_kinds(const struct sheet *sheet, int header)
{
    int count = sheet->table.rows[header].count;
    enum column_kind *kinds = NEW(enum column_kind, count);
    bool has_email = false;
    for (int column = 0; column < count; column++) {
        kinds[column] = kind_of_heading(sheet_cell(sheet, header, column));
        has_email |= kinds[column] == COLUMN_EMAIL;
    }
    int unnamed = has_email ? -1 : email_column(sheet, header + 1);
    if (unnamed >= 0 && unnamed < count && kinds[unnamed] == COLUMN_OTHER &&
        *sheet_cell(sheet, header, unnamed) != '\0' && email_column(sheet, header) < 0) {
        kinds[unnamed] = COLUMN_EMAIL;
    }
    return kinds;
}

/* A title may hold a word like "Name" too, so the row with the most known headings wins. */
struct roster_header roster_find_header(const struct sheet *sheet)
{
    struct roster_header best = {0};
    for (int row = 0; row < sheet->table.count && row <= DEEPEST_HEADER; row++) {
        enum column_kind *kinds = roster_column_kinds(sheet, row);
        int known = 0;
        for (int column = 0; column < sheet->table.rows[row].count; column++) {
            known += kinds[column] != COLUMN_OTHER;
        }
        best = known > best.known ? (struct roster_header){row, known} : best;
        free(kinds);
    }
    return best;
}
