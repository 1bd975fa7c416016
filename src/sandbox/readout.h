/* What the instruments measure, as rows of a label and a value, apart from how they are shown. */
#pragma once

#include "lesson/attempt.h"

/* Measuring more animals than this on every frame would slow the world down. */
#define MOST_MEASURED 20000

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
/* The first row with that label, or NULL. */
const struct row *rows_find(const struct rows *rows, const char *label);

void rows_free(struct rows *rows);

/* The metrics that the scene watches. */
struct rows readout_metrics(struct run *run);

/* What the screen calls a metric: `order`, a head count by its species, or the last word of its
 * name. */
const char *metric_label(const struct setup *setup, const struct metric_ref *ref);

/* The label, and which species it is of, unless that is all that the label is. The caller frees
 * it. */
char *metric_title(const struct setup *setup, const struct metric_ref *ref);
