/* Reading the sections that hold settings: the world, the wall, a species or a rock. */
#pragma once

#include "scene/reading.h"

/* Whether it has a key that puts animals into the world. */
bool section_has_animals(const struct section *section);

/* Adds the species or the rock that a header names, so that any key may refer to it. */
void reading_declare(struct reading *reading, const struct section *section, enum scope scope);

/* [world], [wall], [species NAME] or [rock NAME] */
void reading_settings(struct reading *reading, const struct section *section, enum scope scope);
