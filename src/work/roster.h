/* A teacher's class list, as Moodle, Canvas, Google Classroom or a spreadsheet saved it, and
 * finding a user on it. */
#pragma once

#include "base/problem.h"
#include "base/sheet.h"
#include "work/roster_columns.h"

/* From the weakest to the strongest. A student chooses their name, but not their account. */
enum match_strength { MATCH_NAME, MATCH_EMAIL, MATCH_ACCOUNT, MATCH_STRENGTHS };

struct roster_student {
    int row;     /* of the sheet */
    char *label; /* their name, or else their email address or their account */
    struct lines keys[MATCH_STRENGTHS];
};

/* Start it as {0}. */
struct roster {
    struct sheet sheet;
    int header;
    enum column_kind *kinds; /* one for each cell of the header */
    int points_row;          /* the one that says what each column is out of, or 0 */
    struct roster_student *students;
    int count;
};

/* The roster needs freeing either way. */
bool roster_read(struct roster *roster, const struct text *bytes, struct problem *problem);
bool roster_load(struct roster *roster, const char *path, struct problem *problem);
void roster_free(struct roster *roster);

struct roster_match {
    int count; /* of the students who fit; only one is a match */
    int first; /* the first two of them */
    int second;
    enum match_strength strength;
};

struct roster_match roster_find(const struct roster *roster, const char *user, const char *name);
