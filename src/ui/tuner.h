/* Live tuning: the rules' switches, and one chosen setting under the arrow keys. */
#pragma once

#include "sandbox/sandbox.h"

#define SWITCHES_ON_A_PAGE 9

struct tuner {
    int species;            /* or EVERY_SPECIES */
    struct targets targets; /* what up and down go through */
    int cursor;
    int page; /* of switches */
};

void tuner_free(struct tuner *tuner);

/* Lists the targets anew, and keeps the cursor on the same setting if it is still there. */
void tuner_refresh(struct tuner *tuner, const struct sandbox *sandbox);

/* NULL if there is nothing to tune. */
const struct target *tuner_chosen(const struct tuner *tuner);

/* Puts the cursor on that setting, if it is listed. */
void tuner_point_at(struct tuner *tuner, const struct target *target);

/* A switch for each rule in the world, so that a number means one rule whichever species is tuned.
 * Returns how many. */
int tuner_switches(const struct tuner *tuner, const struct sandbox *sandbox,
                   struct target switches[RULE_LIMIT]);

/* Whether a lesson or a game leaves it free. For a switch of all species, *target may narrow to the
 * one that is. */
bool tuner_is_unlocked(const struct tuner *tuner, const struct sandbox *sandbox,
                       struct target *target);

/* Whether it is on for any species that it reaches. */
bool tuner_is_on(const struct setup *setup, const struct target *target);

/* Whether it is an entry's formula that has no lines yet, and so nothing to tune or to switch. */
bool tuner_is_unwritten(const struct challenge *challenge, const struct setup *setup,
                        const char *rule);

/* The challenge's label for a setting, or else its name. The caller frees it. */
char *tuner_label(const struct sandbox *sandbox, const struct target *target);
const char *tuner_help(const struct sandbox *sandbox, const struct target *target);
