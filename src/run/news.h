/* The events that a user has to hear of: an extinction, and the cap on births. */
#pragma once

#include "base/problem.h"
#include "sim/world.h"

/* Start it as {0}. */
struct news {
    char text[PROBLEM_ROOM];
    bool cap_told;
};

/* Looks through world->events. True if there is something new in `text`. */
bool news_gather(struct news *news, const struct world *world);
