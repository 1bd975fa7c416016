/* Hashes of all that can change a mark. Words, titles, colors and the wall are left out, and so
 * are `write_points`, which a teacher may decide on after the class.
 *
 * Stored work finds its lesson and its steps by these, so every release has to work out the same
 * ones. That is why a scene is spelled here, and not by the writer of presets, which may change. A
 * setting at its default and a rule that no species has add nothing, so new ones unsettle no
 * hand-in. */
#pragma once

#include "lesson/step.h"

/* Each of these mixes its part into `hash`. */
uint64_t fingerprint_scene(uint64_t hash, const struct scene *scene);
uint64_t fingerprint_step(uint64_t hash, const struct step *step);

/* Of its limits and its score. A challenge with only controls adds nothing. */
uint64_t fingerprint_challenge(uint64_t hash, const struct challenge *challenge);

/* Of what the student has to do in the tank: the watch, the goal, what is assigned and recorded,
 * whether there are trials, and any limits and score. */
uint64_t fingerprint_task(const struct step *step);
