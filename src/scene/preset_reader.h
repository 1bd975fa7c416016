/* The state of reading one preset, shared by the readers of its sections and its timeline. */
#pragma once

#include "scene/scene.h"

/* The kinds of section. They follow on from the first four of enum scope. */
enum {
    KIND_UNREAD = -1,
    KIND_PRESET = SCOPE_SPECIES + 1,
    KIND_ARENA,
    KIND_SET,
    KIND_AT,
    KIND_RULE,
    KIND_METRIC
};

struct preset_cache;

struct preset_reader {
    struct preset_cache *cache;
    struct report *report;
    const struct document *document;
    struct scene *scene;
    int *kinds;                           /* of each section */
    bool species_declared[SPECIES_LIMIT]; /* by this file, and not by one that it extends */
    bool rock_declared[ROCK_LIMIT];
    bool rules_in_doubt; /* an earlier mistake may have left a species without a rule */
};

/* Reports a change that failed, unless a mistake that is already reported explains it. */
void preset_reader_report_change(struct preset_reader *reader, const struct setup *setup,
                                 const struct entry *entry, const struct problem *problem);
