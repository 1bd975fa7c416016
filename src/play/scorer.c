#include "play/scorer.h"

#include <stdlib.h>

#include "base/memory.h"

struct scorer scorer_make(const char *score, struct world *world, int entrant, const int *species,
                          int count)
{
    const struct setup *setup = &world->setup;
    struct scorer scorer = {NEW(struct expression, count), count};
    for (int i = 0; i < count; i++) {
        /* The score can name a setting that the student has taken out of their rule. */
        if (!expression_read_value(&scorer.scores[i], setup, score, &(struct problem){0})) {
            expression_free(&scorer.scores[i]);
        } else if (species != NULL) {
            expression_narrow(&scorer.scores[i], setup, entrant, species[i]);
        }
    }
    scorer_record(&scorer, world);
    return scorer;
}

void scorer_free(struct scorer *scorer)
{
    for (int i = 0; i < scorer->count; i++) {
        expression_free(&scorer->scores[i]);
    }
    free(scorer->scores);
    *scorer = (struct scorer){0};
}

void scorer_record(struct scorer *scorer, struct world *world)
{
    for (int i = 0; i < scorer->count; i++) {
        expression_record(&scorer->scores[i], world);
    }
}

double scorer_value(const struct scorer *scorer, struct world *world, int entry)
{
    const struct term *whole = expression_whole(&scorer->scores[entry]);
    double value = NAN;
    if (whole != NULL) {
        term_value(whole, world, &value);
    }
    return isfinite(value) ? value : NAN;
}
