/* The orders that change a world. Each is a line of text, so that keys, timelines, lessons, saves
 * and replays all do the same thing in the same way:
 *
 *     set KEY=VALUE        remove ID        drop food X Y Z        drop SPECIES X Y Z */
#pragma once

#include "scene/change.h"
#include "sim/world.h"

/* Obeys, or changes nothing. */
bool order_obey(struct world *world, const char *order, struct problem *problem);

/* The KEY=VALUE of a `set`; NULL for any other order. */
const char *order_change(const char *order);

/* The orders that would put back what this one is about to change, one a line. NULL if none can. */
char *order_inverse(const struct setup *setup, const char *order);

/* What `set` does. On success *target says what was changed. */
bool order_set(struct world *world, const char *change, struct target *target,
               struct problem *problem);
