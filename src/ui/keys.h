/* The key table. Each key runs a command, and help and `shoal list keys` print these rows. */
#pragma once

#include <stdbool.h>

struct key_row {
    int key;
    const char *command;
    const char *label; /* NULL where the row above speaks for this key too */
    const char *help;
    bool in_lessons; /* only there */
};

extern const struct key_row key_rows[];
extern const int key_row_count;
