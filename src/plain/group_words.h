/* One species in words: its groups, how they move, and what has changed. */
#pragma once

#include "base/text.h"
#include "plain/observation.h"

/* For a species of SMALLEST_GROUP or more. A brief account has only its largest group. */
void describe_species(struct text *text, const struct observation *observation, int species,
                      bool is_brief);

/* How their number has changed, if it has. */
void describe_head_count(struct text *text, const struct observation *observation, int species);

/* "school", "ring", "swarm" and so on. */
const char *group_noun(const struct observation *observation, int species,
                       const struct group *group);

/* False for an activity that only a hidden rule could have set. */
bool activity_can_be_told(const struct observation *observation, enum activity activity);
