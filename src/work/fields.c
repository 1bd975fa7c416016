#include "work/fields.h"

#include <stdlib.h>

#include "base/number.h"
#include "base/setting.h"

int64_t field_whole(struct fields fields, const char *key, int64_t low, int64_t high)
{
    const struct entry *entry = section_entry(fields.section, key);
    int64_t number = low;
    struct problem problem;
    if (entry != NULL && !number_read_whole(entry->value, low, high, &number, &problem)) {
        entry_report(fields.document, entry, &problem, fields.report);
    }
    return number;
}

bool field_switch(struct fields fields, const char *key)
{
    static const struct setting row = SWITCH("", "off", "");
    const struct entry *entry = section_entry(fields.section, key);
    bool on = false;
    struct problem problem;
    if (entry != NULL && !setting_read(&row, entry->value, NULL, &on, &problem)) {
        entry_report(fields.document, entry, &problem, fields.report);
    }
    return on;
}

char *field_prose(struct fields fields, const char *key, const char *fallback)
{
    const struct entry *entry = section_entry(fields.section, key);
    if (entry == NULL) {
        return fallback != NULL ? string_copy(fallback) : NULL;
    }
    return words_prose(entry->value);
}

uint64_t field_hash(struct fields fields, const char *key)
{
    char *digits = field_prose(fields, key, "0");
    uint64_t hash = strtoull(digits, NULL, 16);
    free(digits);
    return hash;
}

bool field_number(struct fields fields, const char *key, double *number)
{
    const struct entry *entry = section_entry(fields.section, key);
    struct problem problem;
    if (entry != NULL && !number_read(entry->value, number, &problem)) {
        entry_report(fields.document, entry, &problem, fields.report);
    }
    return entry != NULL;
}
