#include "base/sheet.h"

#include <csv.h>
#include <string.h>

struct reading {
    struct sheet *sheet;
    struct lines row;
    int last_ending;
};

static void take_cell(void *bytes, size_t length, void *context)
{
    struct reading *reading = context;
    lines_add(&reading->row, string_copy_part(length > 0 ? bytes : "", length));
}

/* libcsv reports the two characters of a Windows line end one by one. */
static void take_row(int ending, void *context)
{
    struct reading *reading = context;
    if (ending == '\n' && reading->last_ending == '\r' && reading->row.count == 0) {
        reading->sheet->line_end = "\r\n";
    } else {
        table_add(&reading->sheet->table, reading->row);
    }
    reading->row = (struct lines){0};
    reading->last_ending = ending;
}

/* libcsv would otherwise cut spaces and tabs off a cell. */
static int is_never_space(unsigned char letter)
{
    (void)letter;
    return 0;
}

bool sheet_read(struct sheet *sheet, const struct text *text, char separator)
{
    *sheet = (struct sheet){.separator = separator, .line_end = "\n"};
    struct reading reading = {.sheet = sheet};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_never_space);
    csv_parse(&parser, text_string(text), text->length, take_cell, take_row, &reading);

    /* A quote within a cell is let through, as spreadsheets do. Only one left open is a fault. */
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    bool is_whole = csv_fini(&parser, take_cell, take_row, &reading) == 0;
    csv_free(&parser);
    lines_free(&reading.row);
    return is_whole;
}

static void write_cell(const char *cell, char separator, FILE *stream)
{
    if (strchr(cell, separator) != NULL || strpbrk(cell, "\"\r\n") != NULL) {
        csv_fwrite(stream, cell, strlen(cell));
    } else {
        fputs(cell, stream);
    }
}

void sheet_write(const struct sheet *sheet, FILE *stream)
{
    for (int row = 0; row < sheet->table.count; row++) {
        for (int column = 0; column < sheet->table.rows[row].count; column++) {
            if (column > 0) {
                fputc(sheet->separator, stream);
            }
            write_cell(sheet_cell(sheet, row, column), sheet->separator, stream);
        }
        fputs(sheet->line_end, stream);
    }
}

void sheet_free(struct sheet *sheet)
{
    table_free(&sheet->table);
}

const char *sheet_cell(const struct sheet *sheet, int row, int column)
{
    const struct lines *cells = &sheet->table.rows[row];
    return column < cells->count ? cells->items[column] : "";
}
