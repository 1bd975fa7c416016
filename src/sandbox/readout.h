/* What the instruments measure, as rows of a label and a value, apart from how they are shown. */
#pragma once

#include "lesson/attempt.h"

struct row {
    char *label; /* empty where the value speaks for itself */
    char *value;
};

/* Start it as {0}. */
struct rows {
    struct row *items;
    int count;
};

void rows_add(struct rows *rows, const char *label, const char *format, ...) PRINTS(3, 4);
void rows_free(struct rows *rows);

/* The metrics that the scene watches. */
struct rows readout_metrics(struct run *run);

/* The first comparison of the goal that is not met yet, as "order" and "0.43, want > 0.8". There is
 * no row where it would give a hidden rule away. */
struct rows readout_goal(const struct attempt *attempt);

/* What the top line calls it: the last word of a name, and a head count by its species. The caller
 * frees it. */
char *term_short_name(const struct term *term);
