/* What a challenge lets a student do to its world. A lesson's step and a preset's [arena] lock in
 * the same way. */
#pragma once

#include "run/run.h"

struct locks {
    const struct challenge *challenge; /* NULL where nothing is locked */
    const struct setup *start;         /* before the student changed anything */
    bool is_in_lesson;                 /* there, the wall is locked too */
};

bool locks_leave_open(struct locks locks, const struct target *target);

/* The same, with the reason. */
bool locks_permit_target(struct locks locks, const struct target *target, struct problem *problem);

/* Whether some action of this kind, which is no ACTION_SET, could be allowed. */
bool locks_offer(struct locks locks, enum action_kind kind);

/* For an action that edits the world. */
bool locks_permit(struct locks locks, struct world *world, const struct action *action,
                  struct problem *problem);
