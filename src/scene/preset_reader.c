#include "scene/preset_reader.h"

void preset_reader_report_change(struct preset_reader *reader, const struct setup *setup,
                                 const struct entry *entry, const struct problem *problem)
{
    struct target target;
    bool explained = reader->rules_in_doubt && target_try(setup, entry->key, &target) &&
                     target.scope > SCOPE_SPECIES && target.scope != SCOPE_DEFINITION;
    for (int species = 0; explained && species < setup->species_count; species++) {
        explained = !target_reaches(setup, &target, species);
    }
    if (!explained) {
        report_add_at(reader->report, reader->document->file, entry->line, problem);
    }
}
