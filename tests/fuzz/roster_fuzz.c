/* Any bytes as a class list: refused with a reason, or else it can be searched, and what is written
 * of it reads back with the same cells. */
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "work/roster.h"

static void write_and_read_back(const struct sheet *sheet)
{
    struct text text = {0};
    FILE *stream = open_memstream(&text.bytes, &text.length);
    sheet_write(sheet, stream);
    fclose(stream);
    struct sheet again;
    REQUIRE(sheet_read(&again, &text, sheet->separator));
    REQUIRE(again.table.count == sheet->table.count);
    for (int row = 0; row < sheet->table.count; row++) {
        for (int column = 0; column < sheet->table.rows[row].count; column++) {
            REQUIRE(string_equal(sheet_cell(sheet, row, column), sheet_cell(&again, row, column)));
        }
    }
    sheet_free(&again);
    free(text.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct text text = fuzz_text(bytes, length);
    struct roster roster;
    struct problem problem = {0};
    if (roster_read(&roster, &text, &problem)) {
        REQUIRE(roster_find(&roster, "ada", roster.students[0].label).count <= roster.count);
        REQUIRE(roster_find(&roster, "@kiosk", "").count == 0);
        write_and_read_back(&roster.sheet);
    } else {
        REQUIRE(problem.text[0] != '\0');
    }
    roster_free(&roster);
    text_free(&text);
    return 0;
}
