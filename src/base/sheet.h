/* A spreadsheet's cells as CSV, read and written so that each stays as it was. */
#pragma once

#include <stdio.h>

#include "base/lines.h"
#include "base/text.h"

struct sheet {
    struct table table; /* a blank line is a row with no cells */
    char separator;
    const char *line_end;
};

/* The text is UTF-8. False if a quote is never closed; the sheet then has the rows before that
 * one. It needs freeing either way. */
bool sheet_read(struct sheet *sheet, const struct text *text, char separator);
void sheet_write(const struct sheet *sheet, FILE *stream);
void sheet_free(struct sheet *sheet);

/* Empty past the end of the row. */
const char *sheet_cell(const struct sheet *sheet, int row, int column);
