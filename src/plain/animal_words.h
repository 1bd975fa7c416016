/* Single animals in words: where each is, and how it lies to the others. */
#pragma once

#include "base/text.h"
#include "plain/observation.h"

void describe_animal(struct text *text, const struct observation *observation,
                     const struct animal_view *animal);

/* For whoever drives it: the way to the nearest of each other species, and to food. */
void describe_driven_animal(struct text *text, const struct observation *observation,
                            const struct animal_view *animal);
