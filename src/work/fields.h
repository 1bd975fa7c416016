/* Reading the keys of one section of a file that shoal has written. A bad value is reported. */
#pragma once

#include <stdint.h>

#include "scene/document.h"

#define LARGEST_FIELD 9007199254740991

struct fields {
    const struct document *document;
    const struct section *section;
    struct report *report;
};

/* A field that is missing is `low`, no, a copy of `fallback`, or 0. */
int64_t field_whole(struct fields fields, const char *key, int64_t low, int64_t high);
bool field_switch(struct fields fields, const char *key);
char *field_prose(struct fields fields, const char *key, const char *fallback);
uint64_t field_hash(struct fields fields, const char *key);

/* False if it is missing. */
bool field_number(struct fields fields, const char *key, double *number);
