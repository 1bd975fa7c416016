/* A heat: one run of a challenge, on one seed, to its score. A student's round and a tournament are
 * both made of heats. */
#pragma once

#include "play/entry.h"
#include "play/scorer.h"
#include "run/run.h"

struct heat {
    struct run *run;
    struct scorer scorer;
    int lasts;
    int entrant; /* these two are species, or -1 */
    int first_entry;
};

/* `entries` is NULL, and `count` is 1, for a challenge with no entrant. */
struct heat heat_begin(const struct scene *scene, const struct arena_entry *entries, int count,
                       int64_t seed, struct run_options run_options);

/* One tick. False, with no tick, once the heat is over. */
bool heat_advance(struct heat *heat);

double heat_score(const struct heat *heat, int entry);

/* Any other value, as it is now and as the first entry's score would be measured. */
double heat_measure(const struct heat *heat, const char *expression);
void heat_free(struct heat *heat);
