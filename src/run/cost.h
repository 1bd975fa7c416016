/* What a change would cost the computer, judged before it is made. */
#pragma once

#include "run/action.h"

struct cost {
    int64_t animals;
    double seconds; /* a rough guess at one tick, with making and drawing food and terrain */
    double terrain_seconds; /* of those, what a run with no screen pays only once */
};

/* The cost of a world with these settings and this many of each species. */
struct cost cost_now(const struct setup *setup, const int *populations);

/* Of a world that has yet to be made. */
struct cost cost_of_setup(const struct setup *setup);

/* The cost after the action. False if the action itself would be refused. */
bool cost_after(const struct setup *setup, const int *populations, const struct action *action,
                struct cost *cost, struct problem *problem);

/* Where cost is limited, births stop at this many animals. Costs allow for them. */
#define LIMITED_BIRTHS 2000
bool setup_has_births(const struct setup *setup);
