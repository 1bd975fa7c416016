/* The values that a student has given to a challenge's controls: their design. */
#pragma once

#include "scene/challenge.h"

/* Each value that the controls reach. A written rule comes with its switch, its weight and its
 * settings. The caller frees the list. */
struct targets controls_list(const struct challenge *challenge, const struct setup *setup);

/* The changes that give any setup of this challenge the same design. */
struct lines controls_spell(const struct challenge *challenge, const struct setup *setup);

/* Those, and the changes that give the entrant the same looks, if there is an entrant. */
struct lines controls_spell_with_looks(const struct challenge *challenge,
                                       const struct setup *setup);

/* Its label, or else its name within its species. The caller frees it. */
char *control_name(const struct challenge *challenge, const struct setup *setup,
                   const struct target *target);

/* "Top speed 7, Sight 9", for the caller to free. Switches that are on are left out. */
char *controls_in_words(const struct challenge *challenge, const struct setup *setup,
                        const struct lines *changes);
