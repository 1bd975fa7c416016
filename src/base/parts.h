/* A record on one line: `name value; name value`. A ; within a value is doubled. */
#pragma once

#include "base/lines.h"
#include "base/text.h"

/* Takes ownership of the value. */
void parts_add(struct text *line, const char *name, char *value);

/* The value of each part of that name. */
struct lines parts_all(const char *line, const char *name);

/* Empty if the line has no such part. The caller frees it. */
char *parts_first(const char *line, const char *name);
