#include "scene/reading.h"

void reading_report_change(struct reading *reading, const struct setup *setup,
                           const struct entry *entry, const struct problem *problem)
{
    struct target target;
    bool explained = reading->rules_in_doubt &&
                     target_find(setup, entry->key, &target, &(struct problem){0}) &&
                     target.scope > SCOPE_SPECIES;
    for (int species = 0; explained && species < setup->species_count; species++) {
        explained = !target_reaches(setup, &target, species);
    }
    if (!explained) {
        report_add(reading->report, reading->document->file, entry->line, "%s", problem->text);
    }
}
