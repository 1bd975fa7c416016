/* Reading the sections that hold settings: the world, the wall, a species or a rock. */
#pragma once

#include "scene/preset_reader.h"

/* Whether the section has a key that puts animals into the world. */
bool section_has_animals(const struct section *section);

/* Adds the species or the rock that a header names, so that any key may refer to it. */
void section_declare(struct preset_reader *reader, const struct section *section, enum scope scope);

/* The species that a `like` names. */
struct model {
    const struct setup *setup; /* NULL if its preset cannot be loaded, which is reported once */
    int species;               /* -1 if there is none */
    char name[WORD_ROOM];
};

struct model section_find_model(struct preset_reader *reader, const struct entry *like);

/* Reads a [world], [wall], [species NAME] or [rock NAME] section. */
void section_read_settings(struct preset_reader *reader, const struct section *section,
                           enum scope scope);
