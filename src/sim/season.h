/* The season clock. A year starts with spring, and each species has a habit for each season. */
#pragma once

#include "sim/world.h"

extern const char *const season_names[];

/* From 0 to 3; always 0 in a world without seasons. */
int season_now(const struct world *world);

/* What the animal does in this season. Each runs a little ahead of the calendar, so that they do
 * not all change at once. */
enum habit season_habit(const struct world *world, int slot);

/* Whether the species dies off each year and emerges again. */
bool season_renews(const struct setup *setup, const struct species *species);

/* Whether an animal that emerged now would be active, even if it runs as far ahead of the calendar
 * as any can. */
bool season_welcomes(const struct world *world, const struct species *species);
