/* A challenge's score, as one world earns it: once, or once for each entry. */
#pragma once

#include "scene/challenge.h"
#include "scene/expression.h"

/* Start it as {0}, which scores nothing. */
struct scorer {
    struct expression *scores;
    int count;
};

/* Each of `species` is measured in the place of `entrant`. For a world with no entries, `species`
 * is NULL and `count` is 1. */
struct scorer scorer_make(const char *score, struct world *world, int entrant, const int *species,
                          int count);
void scorer_free(struct scorer *scorer);

/* Call it after each tick, and after the world has gone back. */
void scorer_record(struct scorer *scorer, struct world *world);

/* NAN if the score has no value. */
double scorer_value(const struct scorer *scorer, struct world *world, int entry);
