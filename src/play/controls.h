/* The values that a student has given to a challenge's controls: their design. */
#pragma once

#include "scene/challenge.h"

/* Each value that the controls reach. A written rule comes with its switch, its weight and its
 * settings. The caller frees the list. */
struct targets controls_list(const struct challenge *challenge, const struct setup *setup);

/* The changes that give any setup of this challenge the same design. */
struct lines controls_spell(const struct challenge *challenge, const struct setup *setup);

/* Adds the changes that give the entrant the same looks, if there is an entrant. */
void controls_add_looks(const struct challenge *challenge, const struct setup *setup,
                        struct lines *changes);

/* "Top speed 7, Sight 9", for the caller to free. Switches that are on are left out. */
char *controls_in_words(const struct challenge *challenge, const struct setup *setup,
                        const struct lines *changes);
