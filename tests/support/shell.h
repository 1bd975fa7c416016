/* Running the real binary. Commands run in a scratch folder, which is HOME too and goes when the
 * tests end. `shoal` is the binary under test, and $SOURCE is the checkout. */
#pragma once

#include "base/text.h"

/* The strings last until the program ends. */
struct outcome {
    int status;
    const char *out;
    const char *err;
};

struct outcome shell(const char *format, ...) PRINTS(1, 2);

/* Fails the test unless the command exits with 0, and returns what it printed. */
const char *output_of(const char *format, ...) PRINTS(1, 2);

/* The full path of a file in the scratch folder. */
const char *scratch_path(const char *name);
void write_file(const char *name, const char *contents);

/* Takes ownership of a string, and frees it when the program ends. */
const char *kept(char *string);

/* CSV without quoted commas. Rows count from 0 below the header; -1 is the last. An empty cell
 * has the value NAN. */
int csv_rows(const char *csv);
const char *csv_cell(const char *csv, int row, const char *column);
double csv_value(const char *csv, int row, const char *column);
double csv_mean(const char *csv, const char *column);
