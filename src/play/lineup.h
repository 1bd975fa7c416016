/* A lineup: the arena's tank with a species for each entry.
 *
 * The entries' order, and with it their ids and their start places, is drawn by lot from the seed
 * and their names. So the order in which they arrived leaves no trace. */
#pragma once

#include "play/entry.h"

/* How many entries the arena has room for. */
int lineup_room(const struct scene *arena);

/* The scene has no challenge, so it is a world like any other. Entry `i` becomes the species
 * `species[i]`. The names have to differ. */
void lineup_make(struct scene *scene, const struct scene *arena, const struct arena_entry *entries,
                 int count, int64_t seed, int *species);
