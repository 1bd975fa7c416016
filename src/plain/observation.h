/* All that one description of a tank is made from. */
#pragma once

#include "plain/survey.h"
#include "sim/snapshot.h"

struct observation {
    const struct snapshot *snapshot;
    struct world *world; /* with the same animals, for measuring */
    const struct survey *now;
    const struct survey *before; /* of the last description; NULL if there is none to compare */
    bool hides_rules;
    bool knows_speeds; /* a guest is not sent them */
};

/* NULL if the last description did not have the species. */
static inline const struct species_survey *observation_before(const struct observation *observation,
                                                              int species)
{
    const struct survey *before = observation->before;
    return before != NULL && species < before->species_count ? &before->species[species] : NULL;
}
