/* The bench's form: the parts of a design, and how keys and typed words change each. */
#pragma once

#include "ui/ui.h"

enum form_field {
    FIELD_CHANGE,
    FIELD_VALUES,
    FIELD_MEASURE,
    FIELD_AVERAGE,
    FIELD_REPEATS,
    FIELD_LENGTH,
    FIELD_CURVES,
    FIELD_CURVE_VALUES,
    FORM_FIELDS
};

/* As `:experiment` takes them. Ends with NULL. */
extern const char *const form_field_names[];

/* The last is left out while there is no second setting. */
int form_field_count(const struct ui *ui);

/* Fills in a first design. False if there is nothing to vary. */
bool form_begin(struct ui *ui);

/* Brings the status of the design up to date. The two below do so themselves. */
void form_check(struct ui *ui);

/* `way` is 1 or -1. */
bool form_step(struct ui *ui, enum form_field field, int way);
bool form_type(struct ui *ui, enum form_field field, const char *typed);

/* The names that the field goes through; none for one that is not a choice of names. */
struct lines form_choices(const struct ui *ui, enum form_field field);

/* What the field holds, in words. The caller frees it. */
char *form_value(const struct ui *ui, enum form_field field);
