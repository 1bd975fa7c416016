/* Whether two groups differ by more than chance, in plain words that claim no more than that. */
#pragma once

#include "experiment/statistics.h"

struct compared_group {
    const char *name; /* "noise 2" */
    struct summary summary;
};

/* The caller frees it. */
char *verdict_on(const char *measure, struct compared_group first, struct compared_group second);
