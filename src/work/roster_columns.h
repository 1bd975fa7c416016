/* Finding the header of a class list, and the columns that say who a student is. */
#pragma once

#include "base/sheet.h"

enum column_kind {
    COLUMN_OTHER,
    COLUMN_ACCOUNT,
    COLUMN_EMAIL,
    COLUMN_FULL_NAME, /* beside a first name, it may be only the last name */
    COLUMN_FIRST_NAME,
    COLUMN_LAST_NAME,
};

struct roster_header {
    int row;
    int known; /* how many of its columns are not COLUMN_OTHER; 0 if there is no header */
};

struct roster_header roster_find_header(const struct sheet *sheet);

/* One for each cell of the header. The caller frees the list. */
enum column_kind *roster_column_kinds(const struct sheet *sheet, int header);
