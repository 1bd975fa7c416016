/* Reading a challenge's keys, from a preset's [arena] or a lesson's [step]. */
#pragma once

#include "scene/challenge.h"
#include "scene/document.h"

/* In the order that they are read: each may depend on those before it. */
#define CHALLENGE_KEYS                                                                   \
    "entrant", "wild", "drive", "controls", "budget", "score", "lasts", "seeds", "pass", \
        "formula_radius", "formula_cost", "range.SETTING", "label.SETTING", "about.SETTING"

bool challenge_has_key(const char *key);

/* Reads the section's keys that belong to a challenge, on top of what it has, and passes over the
 * others. The setup gets the challenge's preparations. */
void challenge_read(struct challenge *challenge, struct setup *setup,
                    const struct document *document, const struct section *section,
                    struct report *report);
