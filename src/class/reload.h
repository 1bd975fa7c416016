/* Taking up edited lessons in the middle of a class. All of them are read first, so a mistake in
 * any changes nothing. */
#pragma once

#include "class/collection.h"

struct reload {
    struct file_source files;
    struct lesson *lessons;
    int count;
};

/* The first of the lessons' files that is not on disk as the class has it, or NULL. */
const char *reload_edited_file(const struct collection *collection);

/* It needs freeing either way. */
bool reload_read(struct reload *reload, const struct collection *collection,
                 struct problem *problem);

/* What students would have to do again, in a sentence for the caller to free; NULL for nothing. */
char *reload_cost(const struct reload *reload, const struct collection *collection);

/* The step to which students would go back, in a sentence for the caller to free; may be empty. */
char *reload_setback(const struct reload *reload, const struct collection *collection);

/* The collection gets the new lessons, and the reload is left with the old ones. */
void reload_apply(struct reload *reload, struct collection *collection);
void reload_free(struct reload *reload);
