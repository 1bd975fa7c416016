/* Paint: the quantity that each animal's color shows. Like all looks, it changes no run. */
#pragma once

#include "sim/setup.h"
#include "sim/snapshot.h"

struct paint {
    enum paint_kind kind;
    int column; /* of a trait or of a rule's memory */
};

/* The paints that have a name of one word, in the order of their kinds. It ends with NULL. */
extern const char *const paint_names[];

bool paint_find(const struct setup *setup, const char *name, struct paint *paint,
                struct problem *problem);

/* The name of the next paint that has something to show in this world, or for a `way` below 0 of
 * the one before. */
void paint_step(const struct setup *setup, const char *name, int way, char next[WORD_ROOM]);

/* Gives each animal its shade. The snapshot has to be of this world at this tick, and an unknown
 * name paints by species. */
void paint_snapshot(struct snapshot *snapshot, struct world *world, const char *name);

/* Shades it again, if need be, over a range that takes in the other's. */
void paint_widen(struct snapshot *snapshot, struct world *world, const struct paint_key *other);
